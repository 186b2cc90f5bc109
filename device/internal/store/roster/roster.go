// Package roster remembers the players, so that a name is typed once.
//
// A stored game keeps the names that it was played under, and is never
// rewritten. The roster keeps each player's earlier names, so it can still tell
// who played it.
package roster

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"souschef/device/internal/store/documents"
	"souschef/game"
)

// maxPlayers bounds the roster. Past it, games are still played and stored.
const maxPlayers = 500

// Player is one person.
type Player struct {
	// ID is a hash of the name that they had first, so that it is the same on any box.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Earlier are the names that they had, and those of players merged into them.
	Earlier []string `json:"earlier,omitempty"`
}

// IsCalled reports whether that is the player's name now.
func (p Player) IsCalled(name string) bool { return same(p.Name, name) }

// WasCalled reports whether that is the player's name, or ever was.
func (p Player) WasCalled(name string) bool {
	return p.IsCalled(name) || slices.ContainsFunc(p.Earlier, func(earlier string) bool { return same(earlier, name) })
}

// Roster is safe for concurrent use.
type Roster struct{ doc *documents.Doc[document] }

type document struct {
	// Players has the latest to play first.
	Players []Player `json:"players"`
}

// Load reads the roster from the store.
func Load(docs *documents.Store) *Roster { return &Roster{documents.Load(docs, "roster", document{})} }

// Players lists everyone, the latest to play first. It must not be changed.
func (r *Roster) Players() []Player { return r.doc.Get().Players }

// Names is Players by their present names.
func (r *Roster) Names() []string { return namesOf(r.Players()) }

func namesOf(players []Player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.Name
	}
	return names
}

// Lookup returns the player who has or had a name. For an unknown name, it
// returns the player that Remember would add.
func (r *Roster) Lookup(name string) Player { return lookup(r.Players(), name) }

func lookup(players []Player, name string) Player {
	if i := find(players, name); i >= 0 {
		return players[i]
	}
	return newPlayer(name)
}

// Remember adds the players that are new, and moves all of them to the front.
func (r *Roster) Remember(names []string) {
	r.update(func(players []Player) []Player {
		for _, name := range slices.Backward(names) {
			p := newPlayer(name)
			if i := find(players, name); i >= 0 {
				p, players = players[i], slices.Concat(players[:i], players[i+1:])
			} else if len(players) >= maxPlayers {
				continue
			}
			players = slices.Insert(players, 0, p)
		}
		return players
	})
}

// Rename gives a player a new name, and their record goes with it. If that is
// somebody else's name, the two become one.
func (r *Roster) Rename(from, to string) error {
	if err := (game.Field{Name: "name", Kind: game.Text, Min: 1, Max: game.MaxName}).Check(to); err != nil {
		return err
	}
	if find(r.Players(), from) < 0 {
		return game.Unknown(game.BadMove, "player", from, r.Names())
	}
	r.update(func(players []Player) []Player {
		old, other := find(players, from), find(players, to)
		p := players[old]
		if other >= 0 && other != old {
			players[other].Earlier = slices.Concat(players[other].Earlier, p.Earlier, []string{p.Name})
			return slices.Delete(players, old, old+1)
		}
		players[old].Name = to
		players[old].Earlier = slices.DeleteFunc(append(p.Earlier, p.Name), func(name string) bool { return same(name, to) })
		return players
	})
	return nil
}

func (r *Roster) update(change func([]Player) []Player) {
	r.doc.Update(func(d document) document { return document{change(d.Players)} })
}

func find(players []Player, name string) int {
	return slices.IndexFunc(players, func(p Player) bool { return p.WasCalled(name) })
}

func same(a, b string) bool { return strings.EqualFold(normalise(a), normalise(b)) }

// folded is a map key that is equal for names that are the same.
func folded(name string) string {
	return strings.Map(func(r rune) rune {
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, normalise(name))
}

func normalise(name string) string { return norm.NFC.String(strings.TrimSpace(name)) }

func newPlayer(name string) Player {
	sum := sha256.Sum256([]byte(strings.ToLower(normalise(name))))
	return Player{ID: hex.EncodeToString(sum[:8]), Name: name}
}
