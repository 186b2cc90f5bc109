package roster

import (
	"fmt"
	"slices"

	"souschef/device/store/journal"
	"souschef/device/text"
)

// Seating maps the names in games to players, by the roster at one moment. It never changes.
type Seating struct {
	players []Player
	// first and claimed give places among the players, by the keys of names.
	first   map[string]int
	claimed map[claim]int
}

type claim struct{ game, key string }

func newSeating(players []Player) *Seating {
	s := &Seating{players, firstHolders(players), map[claim]int{}}
	for i, p := range players {
		for key, games := range p.Only {
			for _, id := range games {
				s.claimed[claim{id, key}] = i
			}
		}
	}
	return s
}

// firstHolders tells who had each name first. If they were removed, a later holder stands in.
func firstHolders(players []Player) map[string]int {
	first := map[string]int{}
	for _, later := range []bool{true, false} {
		for i, p := range slices.Backward(players) {
			for _, name := range p.names() {
				if p.cameLater(name) == later {
					first[text.NameKey(name)] = i
				}
			}
		}
	}
	for i, p := range players { // An older roster may have a look-alike among another's earlier names.
		if !p.cameLater(p.Name) {
			first[text.NameKey(p.Name)] = i
		}
	}
	return first
}

// Seating gives the roster as it is now.
func (r *Roster) Seating() *Seating { return r.seating.Load() }

// Players gives those who played a game under these names. Two seats are two
// people, so no two have one name, or one ID unless they are nobody.
func (s *Seating) Players(gameID string, names []string) []Player {
	names, gameID = text.DistinctNames(names), journal.BaseUID(gameID) // A second copy has the same players.
	seated := make([]Player, len(names))
	for seat, name := range names {
		seated[seat] = s.who(gameID, name)
		other := slices.IndexFunc(seated[:seat], func(p Player) bool { return p.ID == seated[seat].ID })
		if other < 0 || seated[seat].IsNobody() {
			continue
		}
		namesake := seat
		if seated[seat].IsCalled(name) {
			namesake = other
		}
		seated[namesake] = Player{ID: fmt.Sprintf("%s-%d", seated[seat].ID, namesake+1), Name: names[namesake]}
	}
	if present := Names(seated); !slices.Equal(present, names) {
		for seat, name := range text.DistinctNames(present) {
			seated[seat].Name = name
		}
	}
	return seated
}

// Names is Players by their present names.
func (s *Seating) Names(gameID string, played []string) []string {
	return Names(s.Players(gameID, played))
}

func (s *Seating) who(gameID, name string) Player {
	key := text.NameKey(name)
	i, known := s.claimed[claim{gameID, key}]
	if !known {
		i, known = s.first[key]
	}
	if !known || text.IsDefaultName(key) {
		return newPlayer(name)
	}
	return s.players[i]
}
