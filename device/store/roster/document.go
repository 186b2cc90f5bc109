package roster

import (
	"cmp"
	"fmt"
	"slices"

	"souschef/device/store/journal"
	"souschef/device/text"
	"souschef/game"
)

// maxID is the most bytes that the journal accepts in an ID.
const maxID = 64

// document is the content of people.json.
type document struct {
	// People are in the order in which they took their names. Of two with one
	// name, the later is shown with a number.
	People []person `json:"people"`
	// Recent has the IDs of the latest to play first.
	Recent []string `json:"recent,omitempty"`
	// Imported has the IDs that have been taken over from roster.json.
	Imported []string `json:"imported,omitempty"`
}

type person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Renames counts the changes of name, so that the newer of two names is known without a clock.
	Renames int `json:"renames,omitempty"`
	// Into is the ID of the person they were merged into, if any.
	Into string `json:"into,omitempty"`
}

func personIn(seat journal.Seat) person {
	return person{ID: seat.ID, Name: clip(seat.Name), Renames: seat.Renames}
}

// clip shortens a stored name to what the rules accept.
func clip(name string) string { return fmt.Sprintf("%.*s", game.MaxName, name) }

func isNobody(name string) bool { return text.IsBlank(name) || text.IsDefaultName(name) }

func (d document) clone() document {
	return document{slices.Clone(d.People), slices.Clone(d.Recent), slices.Clone(d.Imported)}
}

func (d document) equal(other document) bool {
	return slices.Equal(d.People, other.People) && slices.Equal(d.Recent, other.Recent)
}

func (d document) isFull() bool { return len(d.People) >= MaxPlayers }

func (d document) find(id string) (_ person, found bool) {
	if i := slices.IndexFunc(d.People, func(p person) bool { return p.ID == id }); i >= 0 {
		return d.People[i], true
	}
	return person{}, false
}

// put adds or replaces a person, as the latest to take their name. It reports whether there was room.
func (d *document) put(p person) bool {
	if d.People = slices.DeleteFunc(d.People, func(other person) bool { return other.ID == p.ID }); d.isFull() {
		return false
	}
	d.People = append(d.People, p)
	return true
}

// learn adds a person who is not known, or takes their name if it is the newer.
func (d *document) learn(p person) {
	if known, found := d.find(p.ID); !found || p.Renames > known.Renames {
		p.Into = known.Into
		d.put(p)
	}
}

// A view is the roster at one moment. It never changes.
type view struct {
	document
	players []Player
	byID    map[string]person
	// shown has, for each ID, the player whom its games count for.
	shown  map[string]Player
	byName map[string]Player
}

// newView leaves out the entries that only a faulty edit of the file could have made.
func newView(d document) *view {
	v := &view{document: d, byID: map[string]person{}, shown: map[string]Player{}, byName: map[string]Player{}}
	v.People = nil
	for _, p := range d.People {
		p.Name = clip(p.Name)
		if _, twice := v.byID[p.ID]; !twice && p.ID != "" && len(p.ID) <= maxID && !isNobody(p.Name) && !v.isFull() {
			v.People, v.byID[p.ID] = append(v.People, p), p
		}
	}
	roots := map[string]string{}
	for _, p := range v.People {
		if roots[p.ID] = v.root(p); roots[p.ID] == p.ID {
			v.players = append(v.players, Player{p.ID, p.Name})
		}
	}
	for i, name := range text.DistinctNames(Names(v.players)) {
		v.players[i].Name = name
		v.shown[v.players[i].ID], v.byName[text.PlayerKey(name)] = v.players[i], v.players[i]
	}
	for id, root := range roots {
		v.shown[id] = v.shown[root]
	}
	recency := map[string]int{}
	for i, id := range slices.Backward(d.Recent) {
		recency[v.shown[id].ID] = len(d.Recent) - i
	}
	slices.SortStableFunc(v.players, func(a, b Player) int { return cmp.Compare(recency[b.ID], recency[a.ID]) })
	return v
}

// root follows a person's merges to their end. Merges that go round in a circle do not count.
func (v *view) root(p person) string {
	last := p
	for range v.People {
		next, merged := v.byID[last.Into]
		if !merged {
			return last.ID
		}
		last = next
	}
	return p.ID
}
