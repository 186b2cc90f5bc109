// Package settings holds the owner's choices, and the facts about their copy
// of each game that the box asks for once.
package settings

import "souschef/device/store/documents"

// Switch is a choice between on and off. Its label is the message
// "setting.NAME", which has a form for the page and one for the LCD.
type Switch struct {
	// Name is its key on disk. All games share one set of names.
	Name string
	// Default applies until the owner chooses.
	Default bool
}

// The switches that belong to no game. The bell cannot be switched off.
var (
	Clicks = Switch{Name: "clicks", Default: true}
	// Warnings are the sounds that are played before a clock runs out.
	Warnings = Switch{Name: "warnings", Default: true}
)

// Common lists the switches that menus show before the games' own.
var Common = []Switch{Clicks, Warnings}

// Settings are safe for concurrent use. A change takes effect at once, and is
// saved in the background.
type Settings struct {
	choices *documents.Doc[choices]
	presets *documents.Doc[presets]
}

// choices are the content of settings.json. They hold only what the owner has
// chosen, so that a restore can fill in the rest.
type choices struct {
	Language string          `json:"language,omitempty"`
	Switches map[string]bool `json:"switches,omitempty"`
}

// Load reads the settings from the store.
func Load(docs *documents.Store) *Settings {
	return &Settings{
		choices: documents.Load(docs, "settings", choices{}, documents.Migrate(fromFormat1)),
		presets: documents.Load(docs, "presets", presets{}),
	}
}

// On reports whether a switch is on.
func (s *Settings) On(which Switch) bool {
	if on, chosen := s.choices.Get().Switches[which.Name]; chosen {
		return on
	}
	return which.Default
}

// Set turns a switch on or off.
func (s *Settings) Set(which Switch, on bool) {
	s.choices.Update(func(c choices) choices {
		if c.Switches == nil {
			c.Switches = map[string]bool{}
		}
		c.Switches[which.Name] = on
		return c
	})
}

// Language returns the tag of the language that was chosen for the LCD, or "" if none was.
func (s *Settings) Language() string { return s.choices.Get().Language }

// SetLanguage chooses the LCD's language.
func (s *Settings) SetLanguage(tag string) {
	s.choices.Update(func(c choices) choices {
		c.Language = tag
		return c
	})
}
