package app

import (
	"context"
	"slices"
	"sync"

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

	changing sync.Mutex
}

// Rename is a request to change a player's name.
type Rename struct {
	// ID, unless empty, is that of the player whom the sender saw under the name From.
	ID       string
	From, To string
	// Merge allows To to be another player's name. The two then become one, until [People.Unmerge].
	Merge bool
}

// All lists the players, the latest to play first. The slice must not be changed.
func (p *People) All() []roster.Player { return p.roster.Players() }

// Names lists the names of [People.All].
func (p *People) Names() []string { return p.roster.Names() }

// IsFull reports whether new players are left off the roster for lack of room.
func (p *People) IsFull() bool { return p.roster.IsFull() }

// LeftOff reports whether the roster had no room for one of the players of a game that has begun.
func (p *People) LeftOff(begun *table.Snapshot) bool {
	return slices.ContainsFunc(game.Items[string](begun.Setup, game.PlayersField), func(name string) bool {
		return p.IsFull() && !text.IsDefaultName(name) && p.roster.Lookup(name).IsNobody()
	})
}

// MergedInto lists those who were merged into a player.
func (p *People) MergedInto(id string) []roster.Player { return p.roster.MergedInto(id) }

// WouldMerge reports whether the new name is another player's.
func (p *People) WouldMerge(from, to string) bool {
	other := p.roster.Lookup(to)
	return !other.IsNobody() && other != p.roster.Lookup(from)
}

// Rename changes how a player is shown, in every game.
func (p *People) Rename(ctx context.Context, r Rename) error {
	return p.change(ctx, func() error {
		switch player, other := p.roster.Lookup(r.From), p.roster.Lookup(r.To); {
		case r.ID != "" && r.ID != player.ID && r.ID == other.ID:
			return nil // They have that name already.
		case player.IsNobody():
			return game.RefuseBecause(game.BadMove, "no-such-player", game.Object{"name": r.From})
		case r.ID != "" && r.ID != player.ID:
			return game.RefuseBecause(table.Stale, "player-changed", game.Object{"name": r.From})
		case r.Merge && other == player:
			return game.RefuseBecause(game.BadMove, "merge-itself", game.Object{"name": r.From})
		case r.Merge && other.IsNobody():
			return game.RefuseBecause(game.BadMove, "no-such-player", game.Object{"name": r.To})
		case r.Merge:
			return p.merge(ctx, player, other)
		case other != player && !other.IsNobody():
			return game.Refuse(NameTaken, game.Object{"name": r.To})
		default:
			return p.roster.Rename(player.ID, r.To)
		}
	})
}

// merge refuses to join two players who have played together.
func (p *People) merge(ctx context.Context, player, into roster.Player) error {
	switch together, err := p.anyGameWith(ctx, player.ID, into.ID); {
	case err != nil:
		return err
	case together:
		return game.Refuse("played-together", game.Object{"first": player.Name, "second": into.Name})
	}
	p.roster.Merge(player.ID, into.ID)
	return nil
}

// Unmerge undoes the merge of the player with an ID, who gets their own games back.
// Games that began since the merge stay with the player who was kept.
func (p *People) Unmerge(ctx context.Context, id string) error {
	return p.change(ctx, func() error {
		p.roster.Unmerge(id)
		return nil
	})
}

// Remove takes a player who is in no game off the roster. An unknown ID is no
// error, since the request may be a retry.
func (p *People) Remove(ctx context.Context, id string) error {
	return p.change(ctx, func() error {
		switch plays, err := p.anyGameWith(ctx, id); {
		case err != nil:
			return err
		case plays:
			return game.Refuse("has-games", game.Object{"name": game.Name(p.roster.Find(id).Name)})
		}
		p.roster.Remove(id)
		return nil
	})
}

// change changes the roster, and then shows the names on the table.
func (p *People) change(ctx context.Context, change func() error) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	if err := change(); err != nil {
		return err
	}
	return p.table.RefreshNames(context.WithoutCancel(ctx))
}

// anyGameWith reports whether there is a game in which all of these players sat.
func (p *People) anyGameWith(ctx context.Context, ids ...string) (bool, error) {
	seatsAll := func(g history.Game) bool {
		return !slices.ContainsFunc(ids, func(id string) bool { return !p.history.Matches(history.Filter{Player: id}, g) })
	}
	_, found, err := p.history.Latest(ctx, seatsAll)
	return found, err
}
