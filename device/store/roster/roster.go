// Package roster remembers the players, so that a name is typed once.
//
// A stored game keeps the names that it was played under, and the roster tells
// whom they mean. A name means whoever had it first, even after they have given
// it up, except in the games that a later holder has claimed by their IDs. So
// nothing depends on a game's date or number, which may change.
package roster

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/text"
	"souschef/game"
)

// These bound the roster. Past them, games are still played and stored.
const (
	maxPlayers = 500
	maxClaims  = 10_000
)

// Roster is safe for concurrent use.
type Roster struct {
	doc      *documents.Doc[document]
	updating sync.Mutex
	seating  atomic.Pointer[Seating]
}

type document struct {
	// Players has the latest to play first.
	Players []Player `json:"players"`
}

// Load reads the roster from the store.
func Load(docs *documents.Store) *Roster {
	r := &Roster{doc: documents.Load(docs, "roster", document{})}
	r.seating.Store(newSeating(tidy(r.doc.Get().Players)))
	return r
}

// tidy makes players whose names look alike one, and leaves out those who never
// had a real name. Earlier versions let both in.
func tidy(stored []Player) []Player {
	var players []Player
	places := map[string]int{}
	for _, p := range stored {
		p.Earlier, p.Only = slices.Clone(p.Earlier), maps.Clone(p.Only)
		for last := len(p.Earlier) - 1; isNobody(p.Name) && last >= 0; last-- {
			p.Name, p.Earlier = p.Earlier[last], p.Earlier[:last]
		}
		key := text.NameKey(p.Name)
		if i, taken := places[key]; taken {
			players[i].absorb(p)
		} else if !isNobody(p.Name) {
			if p.ID == "" {
				p.ID = hash(key)
			}
			places[key], players = len(players), append(players, p)
		}
	}
	return players
}

// Players lists everyone, the latest to play first. It must not be changed.
func (r *Roster) Players() []Player { return r.Seating().players }

// Names is Players by their present names.
func (r *Roster) Names() []string { return Names(r.Players()) }

// Names lists the names of players.
func Names(players []Player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.Name
	}
	return names
}

// Called gives the player who has a name now.
func (r *Roster) Called(name string) (_ Player, found bool) {
	players := r.Players()
	if i := called(players, name); i >= 0 {
		return players[i], true
	}
	return Player{}, false
}

// Lookup gives the player who has a name, or else who had it. For an unknown
// name, it gives the player that Remember would add.
func (r *Roster) Lookup(name string) Player {
	if p, found := r.Called(name); found {
		return p
	}
	return r.Seating().who("", name)
}

// Remember adds those whose name nobody has now, and moves all of them to the front.
func (r *Roster) Remember(names []string) {
	if names = slices.DeleteFunc(slices.Clone(names), isNobody); len(names) == 0 {
		return
	}
	r.update(func(players []Player) []Player {
		for _, name := range slices.Backward(names) {
			var i int
			if players, i = withPlayer(players, name); i >= 0 {
				players = slices.Concat(players[i:i+1], players[:i], players[i+1:])
			}
		}
		return players
	})
}

// withPlayer finds who has a name now, and adds them if there is room. If not, i is -1.
func withPlayer(players []Player, name string) (_ []Player, i int) {
	if i = called(players, name); i >= 0 || len(players) >= maxPlayers {
		return players, i
	}
	p := withOwnID(newPlayer(name), players)
	if anyWasCalled(players, name) {
		p.claim(name)
	}
	return append(players, p), len(players)
}

// Claim notes that, in one game, these names mean those who have them now. One
// that is free means a new player.
func (r *Roster) Claim(gameID string, names []string) {
	seating, gameID := r.Seating(), journal.BaseUID(gameID)
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		p := seating.who(gameID, name)
		return p.IsCalled(name) && !p.cameLater(name)
	})
	if len(names) == 0 || len(seating.claimed) >= maxClaims {
		return
	}
	r.update(func(players []Player) []Player {
		for _, name := range names {
			key := text.NameKey(name)
			for _, p := range players {
				if games, later := p.Only[key]; later {
					p.Only[key] = slices.DeleteFunc(games, func(id string) bool { return id == gameID })
				}
			}
			var i int
			if players, i = withPlayer(players, name); i >= 0 && players[i].cameLater(name) {
				players[i].claim(name, gameID)
			}
		}
		return players
	})
}

// Rename gives a player a new name, and their record goes with it. If that is
// somebody else's name now, the two become one.
func (r *Roster) Rename(from, to string) error {
	if err := checkName(to); err != nil {
		return err
	}
	return r.change(from, func(players []Player, i int) []Player {
		p := &players[i]
		if other := called(players, to); other >= 0 && other != i {
			players[other].absorb(*p)
			return slices.Delete(players, i, i+1)
		}
		if !p.WasCalled(to) && anyWasCalled(players, to) {
			p.claim(to)
		}
		p.callNow(to)
		return players
	})
}

func checkName(name string) error {
	switch {
	case text.IsBlank(name):
		return game.RefuseBecause(game.BadMove, "name-blank", nil)
	case text.IsDefaultName(name):
		return game.Refuse("seat-name", game.Object{"name": name})
	}
	return game.Field{Name: "rename", Kind: game.Text, Min: 1, Max: game.MaxName}.Check(name)
}

// Remove forgets a player.
func (r *Roster) Remove(name string) error {
	return r.change(name, func(players []Player, i int) []Player { return slices.Delete(players, i, i+1) })
}

// change is update for the player who has a name now. It refuses if nobody has.
func (r *Roster) change(name string, change func(players []Player, i int) []Player) error {
	r.updating.Lock()
	defer r.updating.Unlock()
	i := called(r.Players(), name)
	if i < 0 {
		return game.RefuseBecause(game.BadMove, "no-such-player", game.Object{"name": name})
	}
	r.store(func(players []Player) []Player { return change(players, i) })
	return nil
}

func (r *Roster) update(change func([]Player) []Player) {
	r.updating.Lock()
	defer r.updating.Unlock()
	r.store(change)
}

func (r *Roster) store(change func([]Player) []Player) {
	r.doc.Update(func(d document) document { return document{change(tidy(d.Players))} })
	r.seating.Store(newSeating(tidy(r.doc.Get().Players)))
}

func called(players []Player, name string) int {
	key := text.NameKey(name)
	return slices.IndexFunc(players, func(p Player) bool { return text.NameKey(p.Name) == key })
}

func anyWasCalled(players []Player, name string) bool {
	return slices.ContainsFunc(players, func(p Player) bool { return p.WasCalled(name) })
}
