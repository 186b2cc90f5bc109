package roster

import (
	"slices"
	"strings"

	"souschef/device/text"
)

// Merged says what [Roster.Merge] did. Names of one player are joined by " = ".
type Merged struct {
	Added []string
	// OtherNames are known players, each with the names that they have gained.
	OtherNames []string
	// Apart are separate players here whom the other roster has merged.
	Apart []string
	// NoRoom are the players for whom the roster is too full.
	NoRoom []string
}

// Merge adds the players of another roster. Where both know a name, this roster
// wins. Two players whom the other roster has merged are only reported, since a
// merge cannot be undone.
func (r *Roster) Merge(others []Player) (merged Merged) {
	r.update(func(players []Player) []Player {
		owners := firstHolders(players)
		for _, p := range tidy(others) {
			known := knownAs(p, players, owners)
			place := len(players)
			switch {
			case len(known) > 0:
				place = known[0]
				merged.noteKnown(players, known, players[place].gain(p, place, owners))
			case len(players) < maxPlayers:
				players = append(players, newcomer(p, players))
				merged.Added = append(merged.Added, players[place].Name)
			default:
				merged.NoRoom = append(merged.NoRoom, p.Name)
				continue
			}
			for _, name := range p.names() {
				if _, taken := owners[text.NameKey(name)]; !taken && !p.cameLater(name) {
					owners[text.NameKey(name)] = place
				}
			}
		}
		return players
	})
	return merged
}

// knownAs gives the players here whom one of another roster may be, the likeliest first.
func knownAs(p Player, players []Player, owners map[string]int) (known []int) {
	var shared []int
	for _, name := range p.names() {
		if owner, taken := owners[text.NameKey(name)]; taken && !p.cameLater(name) && !slices.Contains(shared, owner) {
			shared = append(shared, owner)
		}
	}
	// One who has only a freed name in common is known by their ID.
	same := slices.IndexFunc(players, func(ours Player) bool { return ours.ID == p.ID })
	if same < 0 || slices.Contains(shared, same) {
		return shared
	}
	keys := players[same].keys()
	if slices.ContainsFunc(p.names(), func(name string) bool { return keys[text.NameKey(name)] }) {
		return []int{same}
	}
	return shared
}

// gain takes the names and games of the same player in another roster, except
// the names that someone else here had first. It gives the names that are new.
func (p *Player) gain(theirs Player, place int, owners map[string]int) (gained []string) {
	had := p.keys()
	for _, name := range theirs.names() {
		key := text.NameKey(name)
		if owner, taken := owners[key]; taken && owner != place && !theirs.cameLater(name) {
			continue
		}
		if theirs.cameLater(name) && (!had[key] || p.cameLater(name)) {
			p.claim(name, theirs.Only[key]...)
		}
		if !had[key] {
			gained, had[key] = append(gained, name), true
		}
	}
	p.Earlier = append(p.Earlier, gained...)
	return gained
}

// newcomer numbers a player whose name was freed in their roster, but not in this one.
func newcomer(p Player, players []Player) Player {
	name := p.Name
	for n := 2; called(players, name) >= 0; n++ {
		name = text.NumberedName(p.Name, n)
	}
	if name != p.Name {
		p.callNow(name)
	}
	return withOwnID(p, players)
}

func (m *Merged) noteKnown(players []Player, known []int, gained []string) {
	var names []string
	for _, i := range known {
		names = append(names, players[i].Name)
	}
	if len(gained) > 0 {
		m.OtherNames = append(m.OtherNames, names[0]+" = "+strings.Join(gained, " = "))
	}
	if len(names) > 1 {
		m.Apart = append(m.Apart, strings.Join(names, " = "))
	}
}
