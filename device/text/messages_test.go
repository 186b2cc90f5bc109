package text

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"souschef/device/panel/lcd"
)

// catalog has the messages of every game. They are read from the source, since
// the games import this package.
var catalog = func() *Catalog {
	games := map[string]fs.FS{}
	for _, dir := range must(filepath.Glob("../games/*/messages")) {
		games[filepath.Base(filepath.Dir(dir))] = os.DirFS(dir)
	}
	return NewCatalog(games)
}()

var (
	action       = regexp.MustCompile(`\{\{.*?\}\}`)
	argumentName = regexp.MustCompile(`\.([A-Za-z]\w*)`)
)

func (c *messageSet) has(id string) bool { return c.byID[id] != nil }

func (m *message) allForms() string {
	if m.plural == nil {
		return m.other
	}
	return m.plural.One + m.other
}

// argumentsOf gives each argument that a message names a value of one cell.
func argumentsOf(c *messageSet, id string) map[string]any {
	args := map[string]any{}
	if m := c.byID[id]; m != nil {
		actions := strings.Join(action.FindAllString(m.allForms(), -1), "")
		for _, match := range argumentName.FindAllStringSubmatch(actions, -1) {
			args[match[1]] = 2
		}
	}
	return args
}

// sample renders a message with every argument set to n.
func sample(c *messageSet, id string, n int) string {
	args := map[string]any{"count": n}
	for name := range argumentsOf(c, id) {
		args[name] = n
	}
	// These are compared with words, and a template cannot compare those with a number.
	for _, match := range comparedWithWord.FindAllStringSubmatch(c.byID[id].other, -1) {
		args[match[1]] = match[2]
	}
	return c.render(c.byID[id], args)
}

var comparedWithWord = regexp.MustCompile(`(?:eq|ne) \.(\w+) "([^"]*)"`)

// onlyOnLCD gives the test of whether no page or command shows a message.
func onlyOnLCD() func(id string) bool {
	panel := must(load(catalog.scopes, "en", "*lcd.toml"))
	return func(id string) bool {
		return panel.has(id) || strings.HasSuffix(id, ".lcd") || strings.Contains(id, ".ask.")
	}
}

func writesOnLCD(l *Language) bool {
	return len(must(load(catalog.scopes, l.Tag, "*lcd.toml")).byID) > 0
}

func TestEveryEnglishMessageIsTranslatedWithTheSameArguments(t *testing.T) {
	en, lcdOnly := catalog.English().language.messages(), onlyOnLCD()
	for _, l := range catalog.Languages()[1:] {
		c, hasLCD := l.messages(), writesOnLCD(l)
		for id, original := range en.byID {
			if !c.has(id) {
				if hasLCD || !lcdOnly(id) {
					t.Errorf("%s lacks %s", l.Tag, id)
				}
				continue
			}
			got, want := argumentsOf(c, id), argumentsOf(en, id)
			if original.plural != nil && want["count"] == nil {
				delete(got, "count") // It may stand in for the plural forms.
			}
			if !maps.Equal(got, want) {
				t.Errorf("%s: %s takes %v, want %v", l.Tag, id, slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
			}
		}
	}
}

func TestNoTranslationIsLeftOver(t *testing.T) {
	en := catalog.English().language.messages()
	for _, l := range catalog.Languages()[1:] {
		for id := range l.messages().byID {
			// A translation may need an LCD form where English does without.
			if !en.has(id) && !en.has(strings.TrimSuffix(id, ".lcd")) {
				t.Errorf("%s has %s, and English does not", l.Tag, id)
			}
		}
	}
}

func TestEveryMessageRenders(t *testing.T) {
	for _, l := range catalog.Languages() {
		for id := range l.messages().byID {
			for n := range 3 {
				if words := sample(l.messages(), id, n); strings.Contains(words, Missing) || strings.Contains(words, "<no value>") {
					t.Errorf("%s: %s with %d gives %q", l.Tag, id, n, words)
				}
			}
		}
	}
}

// TestLCDMessagesFitSixteenColumns gives each argument one cell. What real values
// make of the rest is for the tests of the screens.
func TestLCDMessagesFitSixteenColumns(t *testing.T) {
	lcdOnly, size := onlyOnLCD(), lcd.Size{Columns: 16, Rows: 2}
	for _, l := range catalog.Languages() {
		for id := range l.messages().byID {
			if !lcdOnly(id) || strings.Contains(id, ".help.") || strings.Contains(id, ".rules.") { // An explanation is wrapped into pages.
				continue
			}
			for n := range 3 {
				for _, row := range lcd.Rows(sample(l.messages(), id, n)) {
					if !size.Fits(row) {
						t.Errorf("%s: %s does not fit: %q", l.Tag, id, row)
					}
				}
			}
		}
	}
}

// LCDTranslations gives all forms of each translated message that the LCD shows,
// by language and ID. It is for the test that needs the games' glyphs.
func LCDTranslations() map[string]string {
	forms, lcdOnly := map[string]string{}, onlyOnLCD()
	for _, l := range catalog.Languages()[1:] {
		for id, m := range l.messages().byID {
			if lcdOnly(id) {
				forms[l.Tag+": "+id] = m.allForms()
			}
		}
	}
	return forms
}
