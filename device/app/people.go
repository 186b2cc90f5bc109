package app

import (
	"context"
	"log/slog"
	"slices"

	"souschef/device/history"
	"souschef/device/store/roster"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// NameTaken is the code of the refusal of a rename to another player's name.
const NameTaken = "name-taken"

// People looks after the players on the roster.
type People struct {
	table   *table.Table
	history *history.Store
	roster  *roster.Roster
	log     *slog.Logger
}

// Rename is a request to change a player's name.
type Rename struct {
	// ID, unless empty, is that of the player whom the sender saw under the name From.
	ID       string
	From, To string
	// Merge allows To to be another player's name. The two then become one, for good.
	Merge bool
}

// All lists the players, the latest to play first. The slice must not be changed.
func (p *People) All() []roster.Player { return p.roster.Players() }

// Names lists the names of [People.All].
func (p *People) Names() []string { return p.roster.Names() }

// WouldMerge reports whether the new name is another player's.
func (p *People) WouldMerge(from, to string) bool {
	other, found := p.roster.Called(to)
	return found && !other.IsCalled(from)
}

// Rename changes a player's name, in the game on the table too.
func (p *People) Rename(ctx context.Context, r Rename) error {
	switch player := p.roster.Lookup(r.From); {
	case r.Merge && text.NameKey(r.From) == text.NameKey(r.To):
		return game.RefuseBecause(game.BadMove, "merge-itself", game.Object{"name": r.From})
	case !player.IsCalled(r.From) && player.WasCalled(r.To):
		return nil // This is a retry, and must not take back a later rename.
	case r.ID != "" && r.ID != player.ID:
		return game.RefuseBecause(table.Stale, "player-changed", game.Object{"name": r.From})
	}
	if err := p.checkMerge(ctx, r); err != nil {
		return err
	}
	if err := p.roster.Rename(r.From, r.To); err != nil {
		return err
	}
	// The roster is saved first, or a power cut could leave the game with a name that it does not know.
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), flushTimeout)
	defer cancel()
	p.table.Saved(saving)
	p.renameSeats(ctx)
	return nil
}

// checkMerge refuses a merge that was not asked for, or that must be a mistake.
func (p *People) checkMerge(ctx context.Context, r Rename) error {
	if !p.WouldMerge(r.From, r.To) {
		return nil
	}
	if !r.Merge {
		return game.Refuse(NameTaken, game.Object{"name": r.To})
	}
	one, found := p.roster.Called(r.From)
	other := p.roster.Lookup(r.To)
	together, err := p.anyGameWith(ctx, one.ID, other.ID)
	if found && together {
		return game.Refuse("played-together", game.Object{"first": one.Name, "second": other.Name})
	}
	return err
}

// Remove takes a player who is in no game off the roster. An unknown ID is no
// error, since the request may be a retry.
func (p *People) Remove(ctx context.Context, id string) error {
	players := p.All()
	i := slices.IndexFunc(players, func(player roster.Player) bool { return player.ID == id })
	if i < 0 {
		return nil
	}
	switch plays, err := p.anyGameWith(ctx, id); {
	case err != nil:
		return err
	case plays:
		return game.Refuse("has-games", game.Object{"name": game.Name(players[i].Name)})
	}
	return p.roster.Remove(players[i].Name)
}

// anyGameWith reports whether there is a game in which all of these players sat.
func (p *People) anyGameWith(ctx context.Context, ids ...string) (bool, error) {
	seatsAll := func(g history.Game) bool {
		return !slices.ContainsFunc(ids, func(id string) bool { return !p.history.Matches(history.Filter{Player: id}, g) })
	}
	// The file of the game on the table may lag behind it.
	if now := p.table.Snapshot(); seatsAll(history.Game{ID: now.ID, Players: now.Players}) {
		return true, nil
	}
	_, found, err := p.history.Latest(ctx, seatsAll)
	return found, err
}

// currentSetup returns a game's set-up with its players' present names, or nil.
func (p *People) currentSetup(g *table.Snapshot) game.Object {
	if g.Setup == nil {
		return nil
	}
	return g.Setup.With(game.PlayersField, game.List(p.roster.Seating().Names(g.ID, g.Players)...))
}

// renameSeats amends the game on the table, if any of its players has a new name.
func (p *People) renameSeats(ctx context.Context) {
	now := p.table.Snapshot()
	names := p.roster.Seating().Names(now.ID, now.Players)
	if slices.Equal(names, now.Players) {
		return
	}
	request := Request{
		Move: table.Amend(0, p.currentSetup(now)), Sender: table.Sender{AtBox: true},
		Seen: Seen{Game: now.ID, Scope: Entry, Version: now.Log.Setup().Version},
	}
	if _, err := p.table.SubmitContext(context.WithoutCancel(ctx), request.forTable()); err != nil {
		p.log.Warn("the game on the table keeps its players' old names", "error", err)
		return
	}
	p.roster.Claim(now.ID, names) // Two players may have swapped names, and then neither is new.
}
