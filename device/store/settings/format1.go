package settings

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// fromFormat1 migrates settings.json from format 1, which had only switches. The LCD's
// language was the first of these that was on: "katakana" for Japanese, then any
// "text-TAG". If they were there but all off, the owner had chosen English.
func fromFormat1(switches map[string]bool) choices {
	var language, fallback string
	for _, name := range slices.Sorted(maps.Keys(switches)) {
		tag, isLanguage := strings.CutPrefix(name, "text-")
		if name == "katakana" {
			tag, isLanguage = "ja", true
		}
		if !isLanguage {
			continue
		}
		if switches[name] {
			language = cmp.Or(language, tag)
		}
		fallback = "en"
		delete(switches, name)
	}
	return choices{Language: cmp.Or(language, fallback), Switches: switches}
}
