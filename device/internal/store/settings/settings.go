// Package settings holds the owner's choices, and the facts about their copy
// of each game that the box asks for once.
package settings

import "souschef/device/internal/store/documents"

// Switch is a choice between on and off. Its value is its name on disk.
type Switch string

// The switches. The bell has none.
const (
	Clicks   Switch = "clicks"
	Warnings Switch = "warnings"
	Chirp    Switch = "chirp"
	BigClock Switch = "big-clock"
	OneByOne Switch = "one-by-one"
	// Katakana has the LCD write Japanese instead of English.
	Katakana Switch = "katakana"
)

// Switches lists those that every box has, in the order in which menus show them.
var Switches = []Switch{Clicks, Warnings, Chirp, BigClock, OneByOne}

var onAtFirst = map[Switch]bool{Clicks: true, Warnings: true, Chirp: true}

// Settings are safe for concurrent use. A change takes effect at once, and is
// saved in the background.
type Settings struct {
	switches *documents.Doc[map[Switch]bool]
	presets  *documents.Doc[presets]
}

// Load reads the settings from the store.
func Load(docs *documents.Store) *Settings {
	return &Settings{
		switches: documents.Load(docs, "settings", map[Switch]bool{}),
		presets:  documents.Load(docs, "presets", presets{}),
	}
}

// On reports whether a switch is on.
func (s *Settings) On(name Switch) bool {
	if on, chosen := s.switches.Get()[name]; chosen {
		return on
	}
	return onAtFirst[name]
}

// Chosen reports whether anyone has ever set a switch.
func (s *Settings) Chosen(name Switch) bool {
	_, chosen := s.switches.Get()[name]
	return chosen
}

// Set turns a switch on or off.
func (s *Settings) Set(name Switch, on bool) {
	s.switches.Update(func(switches map[Switch]bool) map[Switch]bool {
		if switches == nil {
			switches = map[Switch]bool{}
		}
		switches[name] = on
		return switches
	})
}
