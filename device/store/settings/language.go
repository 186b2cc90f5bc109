package settings

import (
	"maps"
	"slices"
	"strings"
)

// The LCD's language is stored as switches, such as "text-de". With none on it is
// English, and the switch of Japanese is [Katakana].
const (
	languagePrefix    = "text-"
	english, japanese = "en", "ja"
)

// Language gives the tag of the language that was chosen for the LCD.
func (s *Settings) Language() string {
	if s.On(Katakana) {
		return japanese
	}
	switches := s.switches.Get()
	for _, name := range slices.Sorted(maps.Keys(switches)) {
		if tag, isLanguage := strings.CutPrefix(name, languagePrefix); isLanguage && switches[name] {
			return tag
		}
	}
	return english
}

// SetLanguage chooses the LCD's language in one change, which a power cut cannot halve.
func (s *Settings) SetLanguage(tag string) {
	s.switches.Update(func(switches map[string]bool) map[string]bool {
		if switches == nil {
			switches = map[string]bool{}
		}
		for name := range switches {
			if strings.HasPrefix(name, languagePrefix) {
				switches[name] = false // Not deleted, or a restore would turn it on again.
			}
		}
		switches[Katakana.Name] = tag == japanese
		if tag != english && tag != japanese {
			switches[languagePrefix+tag] = true
		}
		return switches
	})
}
