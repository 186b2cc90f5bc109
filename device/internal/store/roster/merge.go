package roster

import (
	"slices"
	"strings"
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
		owners := map[string]int{}
		claim := func(owner int, names []string) {
			for _, name := range names {
				owners[folded(name)] = owner
			}
		}
		for i, p := range slices.Backward(players) {
			claim(i, p.names())
		}
		for _, p := range others {
			switch known, unknown := splitKnown(p.names(), owners); {
			case len(known) > 0:
				ours := &players[known[0]]
				ours.Earlier = append(ours.Earlier, unknown...)
				claim(known[0], unknown)
				merged.noteKnown(players, known, unknown)
			case len(players) < maxPlayers:
				claim(len(players), unknown)
				players, merged.Added = append(players, p), append(merged.Added, p.Name)
			default:
				merged.NoRoom = append(merged.NoRoom, p.Name)
			}
		}
		return players
	})
	return merged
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

// splitKnown gives the players who have any of the names, and the names that nobody has.
func splitKnown(names []string, owners map[string]int) (known []int, unknown []string) {
	for _, name := range names {
		if owner, taken := owners[folded(name)]; !taken {
			unknown = append(unknown, name)
		} else if !slices.Contains(known, owner) {
			known = append(known, owner)
		}
	}
	return known, unknown
}

func (p Player) names() []string { return append([]string{p.Name}, p.Earlier...) }
