// Package roster remembers who has played, so that a name is typed once.
//
// A seat in a game holds a person's ID, and the roster says what that person is
// called now. A merge points one ID at another, and changes no game.
package roster

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"sync"
	"sync/atomic"

	"souschef/device/store/documents"
	"souschef/device/text"
	"souschef/game"
)

// MaxPlayers bounds the roster, merged players included. Past it, games are still played and stored.
const MaxPlayers = 500

// Files are the names of the roster's documents.
var Files = []string{"people.json", "roster.json"}

// Player is one person, as the screens show them.
type Player struct {
	// ID is empty for a seat that nobody gave a name.
	ID   string
	Name string
}

// IsNobody reports whether this is a seat that nobody gave a name.
func (p Player) IsNobody() bool { return p.ID == "" }

// Roster is safe for concurrent use.
type Roster struct {
	doc *documents.Doc[document]
	old *oldRoster

	updating sync.Mutex
	current  atomic.Pointer[view]
}

// Load reads the roster from the store.
func Load(docs *documents.Store) *Roster {
	r := &Roster{doc: documents.Load(docs, "people", document{}), old: loadOldRoster(docs)}
	r.current.Store(newView(r.old.addTo(r.doc.Get().clone())))
	return r
}

// Players lists everyone, the latest to play first. It must not be changed.
func (r *Roster) Players() []Player { return r.current.Load().players }

// Names is Players by their names.
func (r *Roster) Names() []string { return Names(r.Players()) }

// Names lists the names of players.
func Names(players []Player) []string {
	names := make([]string, len(players))
	for i, p := range players {
		names[i] = p.Name
	}
	return names
}

// IsFull reports whether there is no room for another player.
func (r *Roster) IsFull() bool { return r.current.Load().isFull() }

// Lookup returns the player who has a name now, or else nobody.
func (r *Roster) Lookup(name string) Player { return r.current.Load().byName[text.PlayerKey(name)] }

// Find returns the player with an ID, or the one they were merged into, or else nobody.
func (r *Roster) Find(id string) Player { return r.current.Load().shown[id] }

// MergedInto lists those who were merged into a player, under their own names.
func (r *Roster) MergedInto(id string) (merged []Player) {
	v := r.current.Load()
	for _, p := range v.People {
		if p.Into != "" && p.ID != id && v.shown[p.ID].ID == id {
			merged = append(merged, Player{p.ID, p.Name})
		}
	}
	return merged
}

// Rename gives a player a new name, which nobody else may have.
func (r *Roster) Rename(id, name string) error {
	if err := checkName(name); err != nil {
		return err
	}
	r.change(id, func(p *person) { p.Name, p.Renames = name, p.Renames+1 })
	return nil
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

// Merge makes one player's games count as another's, until [Roster.Unmerge].
func (r *Roster) Merge(id, into string) { r.change(id, func(p *person) { p.Into = into }) }

// Unmerge makes a merged player a person of their own again.
func (r *Roster) Unmerge(id string) {
	if r.Find(id).ID != id {
		r.Merge(id, "")
	}
}

// Remove forgets a player, and those who were merged into them.
func (r *Roster) Remove(id string) {
	r.update(func(d *document, v *view) {
		d.People = slices.DeleteFunc(d.People, func(p person) bool { return v.shown[p.ID].ID == id })
		d.Recent = slices.DeleteFunc(d.Recent, func(recent string) bool { return v.shown[recent].ID == id })
	})
}

func (r *Roster) change(id string, change func(*person)) {
	r.update(func(d *document, _ *view) {
		if p, found := d.find(id); found {
			change(&p)
			d.put(p)
		}
	})
}

// update changes a copy of the document, and stores it if it differs. v is the roster before the change.
func (r *Roster) update(change func(d *document, v *view)) {
	r.updating.Lock()
	defer r.updating.Unlock()
	before := r.current.Load()
	d := before.clone()
	if change(&d, before); !d.equal(before.document) {
		r.doc.Update(func(document) document { return d })
		r.current.Store(newView(d))
	}
}

func hash(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:8])
}
