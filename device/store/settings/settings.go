// Package settings holds the owner's choices, and the facts about their copy
// of each game that the box asks for once.
package settings

import "souschef/device/store/documents"

// Switch is a choice between on and off. Its labels are the messages
// "setting.NAME", which has a form for the page and one for the LCD.
type Switch struct {
	// Name is its key on disk. All games share one set of names.
	Name string
	// Default holds until the owner chooses.
	Default bool
}

// The switches that belong to no game. The bell cannot be switched off.
var (
	Clicks = Switch{Name: "clicks", Default: true}
	// Warnings are the sounds that tell of a clock running out.
	Warnings = Switch{Name: "warnings", Default: true}
	// Katakana has the LCD write Japanese, whatever else is on. See [Settings.Language].
	Katakana = Switch{Name: "katakana"}
)

// Common lists the switches that menus show before the games' own.
var Common = []Switch{Clicks, Warnings}

// Settings are safe for concurrent use. A change takes effect at once, and is
// saved in the background.
type Settings struct {
	switches *documents.Doc[map[string]bool]
	presets  *documents.Doc[presets]
}

// Load reads the settings from the store.
func Load(docs *documents.Store) *Settings {
	return &Settings{
		switches: documents.Load(docs, "settings", map[string]bool{}),
		presets:  documents.Load(docs, "presets", presets{}),
	}
}

// On reports whether a switch is on.
func (s *Settings) On(which Switch) bool {
	if on, chosen := s.switches.Get()[which.Name]; chosen {
		return on
	}
	return which.Default
}

// Set turns a switch on or off.
func (s *Settings) Set(which Switch, on bool) {
	s.switches.Update(func(switches map[string]bool) map[string]bool {
		if switches == nil {
			switches = map[string]bool{}
		}
		switches[which.Name] = on
		return switches
	})
}
