package roster

import (
	"cmp"
	"slices"

	"souschef/device/store/journal"
	"souschef/device/text"
)

// maxPlayedAs is how many of a person's earlier names are compared with the names here.
const maxPlayedAs = 8

// A Join adds the people of a backup to the roster. They are known by their IDs, and never
// by their names alone. Call [Join.Compare] with each of the backup's games, and then
// [Join.Plan]. Nothing changes before [Plan.Commit].
type Join struct {
	ours, theirs *Roster
	// people are those of the backup, including any that only its games have.
	people document
	games  map[string]*played
}

// played is what the backup's games tell of one person.
type played struct {
	firstGame string
	names     []string
	// here is the ID that their seat has in a game which the box has too, if any.
	here string
}

// Join starts to add the people of another roster.
func (r *Roster) Join(theirs *Roster) *Join {
	return &Join{ours: r, theirs: theirs, people: theirs.current.Load().clone(), games: map[string]*played{}}
}

// Compare notes who sits in a game of the backup, as [Roster.Resolve] of its roster has them.
// If that leaves a doubt, it calls ours for the seats of the box's own copy, if there is one.
func (j *Join) Compare(uid string, seats journal.Seats, ours func() journal.Seats) {
	j.people.learnAll(seats)
	for i, seat := range seats {
		if _, listed := j.people.find(seat.ID); !listed {
			continue
		}
		p := cmp.Or(j.games[seat.ID], &played{firstGame: journal.BaseUID(uid)})
		if j.games[seat.ID] = p; len(p.names) < maxPlayedAs && !slices.Contains(p.names, clip(seat.Typed())) {
			p.names = append(p.names, clip(seat.Typed()))
		}
		if p.here == seat.ID || !oldID.MatchString(seat.ID) {
			continue
		}
		// A seat with another name was corrected on one of the boxes, and proves nothing.
		if own := ours(); i < len(own) && (own[i].ID == seat.ID || own[i].Typed() == seat.Typed() && oldID.MatchString(own[i].ID)) {
			p.here = own[i].ID
		}
	}
}

// A Namesake is a person in the backup who has, or had, the name of a different player here.
type Namesake struct{ Theirs, Ours Player }

// A Plan says who each person of a backup is on this box.
type Plan struct {
	// Namesakes are kept apart, unless [Plan.Answer] says otherwise.
	Namesakes []Namesake

	join *Join
	// theirs has the backup's people.
	theirs *view
	// ids has the ID that each of them has here, and isNew is set for those whom the box lacks.
	ids   map[string]string
	isNew map[string]bool
	// counterparts has, for each of the backup's players, the ID of someone here who is known to be them.
	counterparts map[string]string
}

// Plan decides who is who.
func (j *Join) Plan() *Plan {
	p := &Plan{join: j, theirs: newView(j.people), ids: map[string]string{}, isNew: map[string]bool{}, counterparts: map[string]string{}}
	ours := j.ours.current.Load()
	for _, person := range p.theirs.People {
		id, known := j.identify(person.ID, ours)
		p.ids[person.ID], p.isNew[person.ID] = id, !known
		if player := p.theirs.shown[person.ID].ID; known && (player == person.ID || p.counterparts[player] == "") {
			p.counterparts[player] = id
		}
	}
	p.findNamesakes(ours)
	return p
}

// identify returns the ID that a person of the backup has here, and whether the roster has them.
func (j *Join) identify(id string, ours *view) (_ string, known bool) {
	games := cmp.Or(j.games[id], &played{})
	if _, taken := ours.byID[id]; games.here != "" {
		id = games.here
	} else if taken && nameID.MatchString(id) {
		// The new ID is the same if this backup is restored again.
		id += "_" + hash(games.firstGame)
	}
	_, known = ours.byID[id]
	return id, known
}

// findNamesakes pairs the backup's new players with those here whom the backup does not have.
// Present names are paired first.
func (p *Plan) findNamesakes(ours *view) {
	taken, paired := map[string]bool{"": true}, map[string]bool{}
	for id, here := range p.ids {
		taken[ours.shown[here].ID] = taken[ours.shown[here].ID] || !p.isNew[id]
	}
	pair := func(id string, candidate Player) {
		if theirs := p.theirs.shown[id]; p.counterparts[theirs.ID] == "" && !paired[theirs.ID] && !taken[candidate.ID] {
			p.Namesakes, paired[theirs.ID], taken[candidate.ID] = append(p.Namesakes, Namesake{theirs, candidate}), true, true
		}
	}
	for _, theirs := range p.theirs.players {
		pair(theirs.ID, ours.byName[text.PlayerKey(theirs.Name)])
	}
	hasGames := map[string]bool{}
	for _, person := range p.theirs.People {
		pair(person.ID, ours.shown[person.ID])
		if games := p.join.games[person.ID]; games != nil {
			hasGames[p.theirs.shown[person.ID].ID] = true
			for _, name := range games.names {
				pair(person.ID, ours.byName[text.PlayerKey(name)])
			}
		}
	}
	// A namesake who has no games brings nothing to ask about, and is left out.
	p.Namesakes = slices.DeleteFunc(p.Namesakes, func(n Namesake) bool {
		if !hasGames[n.Theirs.ID] {
			delete(p.ids, n.Theirs.ID)
		}
		return !hasGames[n.Theirs.ID]
	})
}

// Seats is the [journal.Seater] that gives a game of the backup the IDs of this box.
func (p *Plan) Seats(uid string, names []string, stored journal.Seats) journal.Seats {
	seats := slices.Clone(p.join.theirs.Resolve(uid, names, stored))
	for i, seat := range seats {
		// Two seats are two people, even if the box has them as one.
		id := cmp.Or(p.ids[seat.ID], seat.ID)
		if !slices.ContainsFunc(seats[:i], func(other journal.Seat) bool { return other.ID == id }) {
			seats[i].ID = id
		}
	}
	return seats
}

// Joined says what [Plan.Commit] did.
type Joined struct {
	Added []string
	// Renamed are players who have taken a newer name from the backup, as "old → new".
	Renamed []string
	// Namesakes are the pairs that were kept apart, as "theirs ≠ ours".
	Namesakes []string
	// Apart are separate players here whom the backup has merged, as "one = other".
	Apart []string
	// NoRoom are the players for whom the roster is too full.
	NoRoom []string
}

// Answer names the namesakes who are the same people as the players here, by their IDs in
// the backup. [Plan.Commit] merges them, which can be undone like any merge.
func (p *Plan) Answer(same []string) {
	for _, n := range p.Namesakes {
		if slices.Contains(same, n.Theirs.ID) {
			p.counterparts[n.Theirs.ID] = n.Ours.ID
		}
	}
}

// Preview returns [Roster.Shown] as it will be after [Plan.Commit].
func (p *Plan) Preview() func(journal.Seats) []string {
	d := p.join.ours.current.Load().clone()
	p.addAll(&d)
	after := newView(d)
	return func(seats journal.Seats) []string { return Names(after.seated(seats)) }
}

// Commit changes the roster.
func (p *Plan) Commit() (joined Joined) {
	roster := p.join.ours
	var before *view
	roster.update(func(d *document, v *view) { before, joined.NoRoom = v, p.addAll(d) })
	p.report(&joined, before, roster.current.Load())
	return joined
}

// addAll adds the backup's people, and returns the names of those for whom there is no room.
func (p *Plan) addAll(d *document) (noRoom []string) {
	for _, person := range p.theirs.People {
		if p.isWanted(person) && !p.add(d, person) {
			noRoom = append(noRoom, person.Name)
		}
	}
	return noRoom
}

// isWanted is false for a person who is new here, has no games, and belongs to a player who is not added.
func (p *Plan) isWanted(theirs person) bool {
	player := p.theirs.shown[theirs.ID].ID
	if p.ids[player] == "" {
		return false
	}
	return !p.isNew[theirs.ID] || p.join.games[theirs.ID] != nil || p.counterparts[player] == "" || player == theirs.ID && p.ids[player] == player
}

// add adds a person of the backup, or their newer name. It reports whether there was room.
func (p *Plan) add(d *document, theirs person) bool {
	player := p.theirs.shown[theirs.ID].ID
	counterpart := p.counterparts[player]
	here := person{ID: p.ids[theirs.ID], Name: theirs.Name, Renames: theirs.Renames}
	if !p.isNew[theirs.ID] {
		d.learn(here)
		return true
	}
	if here.Into = counterpart; counterpart == "" && player != theirs.ID {
		here.Into = p.ids[player]
	}
	if counterpart != "" && player == theirs.ID {
		d.learn(person{ID: counterpart, Name: theirs.Name, Renames: theirs.Renames})
	}
	return d.put(here)
}

func (p *Plan) report(joined *Joined, before, after *view) {
	for _, player := range before.players {
		if now := after.shown[player.ID]; now.ID == player.ID && now.Name != player.Name {
			joined.Renamed = append(joined.Renamed, player.Name+" → "+now.Name)
		}
	}
	for _, theirs := range p.theirs.People {
		player := p.theirs.shown[theirs.ID].ID
		here, counterpart := after.shown[p.ids[theirs.ID]], after.shown[p.counterparts[player]]
		switch {
		case here.IsNobody():
		case player == theirs.ID && counterpart.IsNobody():
			joined.Added = append(joined.Added, here.Name)
		case !counterpart.IsNobody() && here != counterpart:
			joined.Apart = append(joined.Apart, counterpart.Name+" = "+here.Name)
		}
	}
	for _, n := range p.Namesakes {
		if theirs, ours := after.shown[p.ids[n.Theirs.ID]], after.shown[n.Ours.ID]; theirs != ours && !theirs.IsNobody() {
			joined.Namesakes = append(joined.Namesakes, theirs.Name+" ≠ "+ours.Name)
		}
	}
}
