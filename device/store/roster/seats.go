package roster

import (
	"crypto/rand"
	"slices"

	"souschef/device/store/journal"
	"souschef/device/text"
)

// Seat returns the seats for names that are typed now. Each name means whoever has it,
// or else a new person, who joins the roster only with [Roster.Remember].
func (r *Roster) Seat(names []string) journal.Seats {
	v, seats := r.current.Load(), make(journal.Seats, len(names))
	for i, name := range text.DistinctNames(names) {
		p, known := v.byID[v.byName[text.PlayerKey(name)].ID]
		if !known {
			p = person{ID: v.newID(name), Name: name}
		}
		seats[i] = seatOf(p, names[i])
	}
	return seats
}

func (v *view) newID(name string) string {
	if isNobody(name) {
		return ""
	}
	// A full roster cannot remember an ID, so only their name keeps a player's games together.
	if id := idFromName(name); v.isFull() && v.shown[id].IsNobody() {
		return id
	}
	return rand.Text()
}

func seatOf(p person, typed string) journal.Seat {
	seat := journal.Seat{ID: p.ID, Name: p.Name, Renames: p.Renames}
	if typed != p.Name {
		seat.As = typed
	}
	return seat
}

// Reseat returns the seats for a corrected set-up. A name that the game shows
// keeps its person, wherever it has moved to. Any other is as for [Roster.Seat].
func (r *Roster) Reseat(names []string, before journal.Seats) journal.Seats {
	seats, shown := r.Seat(names), Names(r.Seated(before))
	for i, name := range text.DistinctNames(names) {
		if old := slices.Index(shown, name); old >= 0 {
			seats[i] = seatOf(personIn(before[old]), names[i])
		}
	}
	return seats
}

// Resolve is the [journal.Seater] for this roster's own games. It returns the stored
// seats, unless an earlier release wrote the set-up.
func (r *Roster) Resolve(uid string, names []string, stored journal.Seats) journal.Seats {
	if Covers(stored, names) {
		return stored
	}
	return r.old.complete(uid, names, stored)
}

// Covers reports whether seats were stored for just these names.
func Covers(seats journal.Seats, names []string) bool {
	return slices.EqualFunc(seats, names, func(seat journal.Seat, name string) bool { return seat.Typed() == name })
}

// Seated returns the players in a game's seats, by their present names. Two seats are
// two people, so a merge that would join them does not count in that game.
func (r *Roster) Seated(seats journal.Seats) []Player { return r.current.Load().seated(seats) }

func (v *view) seated(seats journal.Seats) []Player {
	players := make([]Player, len(seats))
	for i, seat := range seats {
		if players[i] = v.shown[seat.ID]; players[i].IsNobody() {
			players[i] = Player{seat.ID, seat.Name}
		}
	}
	for i, seat := range seats {
		isOther := func(other journal.Seat) bool { return other.ID != seat.ID && v.shown[other.ID].ID == players[i].ID }
		if players[i].ID != seat.ID && slices.ContainsFunc(seats, isOther) {
			players[i] = Player{seat.ID, v.byID[seat.ID].Name}
		}
	}
	for i, name := range text.DistinctNames(Names(players)) {
		players[i].Name = name
	}
	return players
}

// Shown is [Roster.Seated] by name.
func (r *Roster) Shown(seats journal.Seats) []string { return Names(r.Seated(seats)) }

// Learn adds the people in a game's seats whom the roster lacks, and takes any newer names.
func (r *Roster) Learn(seats journal.Seats) {
	v := r.current.Load()
	isNews := func(seat journal.Seat) bool {
		p, known := v.byID[seat.ID]
		return known && seat.Renames > p.Renames || !known && seat.ID != "" && !v.isFull()
	}
	if slices.ContainsFunc(seats, isNews) {
		r.update(func(d *document, _ *view) { d.learnAll(seats) })
	}
}

// Remember is like [Roster.Learn], but also makes those people the latest to play.
func (r *Roster) Remember(seats journal.Seats) {
	r.update(func(d *document, _ *view) {
		d.learnAll(seats)
		for _, seat := range slices.Backward(seats) {
			if _, listed := d.find(seat.ID); listed {
				d.Recent = slices.Insert(slices.DeleteFunc(d.Recent, func(id string) bool { return id == seat.ID }), 0, seat.ID)
			}
		}
	})
}

func (d *document) learnAll(seats journal.Seats) {
	for _, seat := range seats {
		if seat.ID != "" && !isNobody(seat.Name) {
			d.learn(personIn(seat))
		}
	}
}
