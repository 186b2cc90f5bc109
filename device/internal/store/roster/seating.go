package roster

import (
	"fmt"
	"slices"
)

// Seating maps the names in stored games to players, using a snapshot of the roster.
// It caches each name, to be quick over many games, and is not safe for concurrent use.
type Seating struct {
	players []Player
	known   map[string]Player
}

// Seating returns a Seating for the roster as it is now.
func (r *Roster) Seating() Seating { return Seating{r.Players(), map[string]Player{}} }

// Players gives those who played one game under these names. Two seats are two
// people, so if two names map to one player, one seat gets an ID of its own.
func (s Seating) Players(names []string) []Player {
	seated := make([]Player, len(names))
	for seat, name := range names {
		seated[seat] = s.lookup(name)
		other := slices.IndexFunc(seated[:seat], func(p Player) bool { return p.ID == seated[seat].ID })
		if other < 0 {
			continue
		}
		namesake := seat
		if name == seated[seat].Name && names[other] != name {
			namesake = other
		}
		seated[namesake] = Player{ID: fmt.Sprintf("%s-%d", seated[seat].ID, namesake+1), Name: names[namesake]}
	}
	return seated
}

// Names is Players by their present names.
func (s Seating) Names(played []string) []string { return namesOf(s.Players(played)) }

func (s Seating) lookup(name string) Player {
	p, known := s.known[name]
	if !known {
		p = lookup(s.players, name)
		s.known[name] = p
	}
	return p
}
