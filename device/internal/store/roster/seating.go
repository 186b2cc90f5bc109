package roster

import (
	"fmt"
	"slices"
)

// Seating tells who sat at stored games, by the roster as it was when asked
// for. It remembers each name, so it is quick over many games, and is for one goroutine.
type Seating struct {
	players []Player
	known   map[string]Player
}

// Seating gives a fresh one.
func (r *Roster) Seating() Seating { return Seating{r.Players(), map[string]Player{}} }

// Players gives those who played one game under these names. Two seats are two
// people, so where both lead to one player, the namesake is a guest.
func (s Seating) Players(names []string) []Player {
	seated := make([]Player, len(names))
	for seat, name := range names {
		seated[seat] = s.who(name)
		rival := slices.IndexFunc(seated[:seat], func(p Player) bool { return p.ID == seated[seat].ID })
		if rival < 0 {
			continue
		}
		namesake := seat
		if name == seated[seat].Name && names[rival] != name {
			namesake = rival
		}
		seated[namesake] = Player{ID: fmt.Sprintf("%s-%d", seated[seat].ID, namesake+1), Name: names[namesake]}
	}
	return seated
}

// Names is Players by their present names.
func (s Seating) Names(played []string) []string { return namesOf(s.Players(played)) }

func (s Seating) who(name string) Player {
	p, known := s.known[name]
	if !known {
		p = who(s.players, name)
		s.known[name] = p
	}
	return p
}
