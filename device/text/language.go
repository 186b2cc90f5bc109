package text

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"golang.org/x/text/language"
)

// Language is one of a catalog's languages. A catalog has one value for each, so
// pointers to them can be compared.
type Language struct {
	// Tag is the language's BCP 47 tag, which is also the name of its folders.
	Tag string

	name, lcdRow string
	// games has the names of the catalog's games, sorted.
	games []string
	// english is the fallback for messages that this language lacks.
	english *Language
	// messages reads the language's files when it is first called.
	messages func() *messageSet
}

// Name returns what the language calls itself.
func (l *Language) Name() string { return l.name }

// LCDLabel returns the language's row in the LCD's settings, or "" if the LCD does
// not offer the language.
func (l *Language) LCDLabel() string { return l.lcdRow }

// Printer returns a printer of the language's long forms.
func (l *Language) Printer() Printer { return Printer{language: l} }

// load reads the language's files in each scope, and adds the two messages that
// come from the list of languages.
func (l *Language) load(scopes map[string]fs.FS) (*messageSet, error) {
	tag, err := language.Parse(l.Tag)
	if err != nil {
		return nil, err
	}
	set := newMessageSet(tag)
	for _, scope := range slices.Sorted(maps.Keys(scopes)) {
		names, err := fs.Glob(scopes[scope], path.Join(l.Tag, "*.toml"))
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if err := set.addFile(scope, scopes[scope], name); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", scope, name, err)
			}
		}
	}
	listed := map[string]any{"language": l.Tag}
	if l.lcdRow != "" {
		listed["setting.language"] = map[string]any{lcdKey: l.lcdRow}
	}
	return set, set.addAll(common, "", listed)
}
