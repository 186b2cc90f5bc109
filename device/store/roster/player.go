package roster

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"souschef/device/text"
)

// Player is one person.
type Player struct {
	// ID is a hash of the name that they had first, so that it is the same on any
	// box. It is empty for a seat that nobody gave a name.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Earlier are the names that they had, and those of players merged into them.
	Earlier []string `json:"earlier,omitempty"`
	// Only has the keys of those of their names that someone else had first, each
	// with the IDs of the games in which it means this player.
	Only map[string][]string `json:"only,omitempty"`
}

// IsNobody reports whether this is a seat that nobody gave a name.
func (p Player) IsNobody() bool { return p.ID == "" }

// IsCalled reports whether that is the player's name now.
func (p Player) IsCalled(name string) bool { return text.NameKey(p.Name) == text.NameKey(name) }

// WasCalled reports whether that is the player's name, or ever was.
func (p Player) WasCalled(name string) bool {
	key := text.NameKey(name)
	return slices.ContainsFunc(p.names(), func(own string) bool { return text.NameKey(own) == key })
}

func (p Player) names() []string { return append([]string{p.Name}, p.Earlier...) }

// cameLater reports whether someone else had the name first.
func (p Player) cameLater(name string) bool {
	_, later := p.Only[text.NameKey(name)]
	return later
}

// claim notes that someone else had the name first, and adds games in which it means p.
func (p *Player) claim(name string, games ...string) {
	if p.Only == nil {
		p.Only = map[string][]string{}
	}
	key := text.NameKey(name)
	all := append(append([]string{}, p.Only[key]...), games...)
	slices.Sort(all)
	p.Only[key] = slices.Compact(all)
}

// callNow keeps the name that is given up among the earlier ones.
func (p *Player) callNow(name string) {
	key := text.NameKey(name)
	p.Name, p.Earlier = name, slices.DeleteFunc(append(slices.Clone(p.Earlier), p.Name), func(own string) bool { return text.NameKey(own) == key })
}

// absorb gives p another player's names, and so their games.
func (p *Player) absorb(other Player) {
	had := p.keys()
	for _, name := range other.names() {
		key := text.NameKey(name)
		switch {
		case !other.cameLater(name):
			delete(p.Only, key)
		case !had[key] || p.cameLater(name):
			p.claim(name, other.Only[key]...)
		}
		if !had[key] {
			p.Earlier, had[key] = append(p.Earlier, name), true
		}
	}
}

func (p Player) keys() map[string]bool {
	keys := map[string]bool{}
	for _, name := range p.names() {
		keys[text.NameKey(name)] = true
	}
	return keys
}

func isNobody(name string) bool { return text.IsBlank(name) || text.IsDefaultName(name) }

func newPlayer(name string) Player {
	if isNobody(name) {
		return Player{Name: name}
	}
	return Player{ID: hash(text.NameKey(name)), Name: name}
}

// withOwnID gives p an ID that none of the players has.
func withOwnID(p Player, players []Player) Player {
	for p.ID == "" || slices.ContainsFunc(players, func(other Player) bool { return other.ID == p.ID }) {
		p.ID = hash(p.ID + text.NameKey(p.Name))
	}
	return p
}

func hash(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:8])
}
