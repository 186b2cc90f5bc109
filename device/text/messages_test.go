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

var english, translations = catalog.Languages()[0], catalog.Languages()[1:]

var (
	action           = regexp.MustCompile(`\{\{.*?\}\}`)
	argumentName     = regexp.MustCompile(`\.([A-Za-z]\w*)`)
	comparedWithWord = regexp.MustCompile(`(?:eq|ne) \.(\w+) "([^"]*)"`)
)

type scopedID struct{ scope, id string }

func (at scopedID) String() string { return at.scope + "." + at.id }

func messagesOf(l *Language) map[scopedID]message {
	all := map[scopedID]message{}
	for scope, messages := range l.messages().byScope {
		for id, m := range messages {
			all[scopedID{scope, id}] = m
		}
	}
	return all
}

// lcdFormsOf returns the forms that must suit the LCD: a language's LCD forms, and
// the long forms that it uses where English has an LCD form.
func lcdFormsOf(l *Language) map[scopedID]*form {
	forms, originals := map[scopedID]*form{}, messagesOf(english)
	for at, m := range messagesOf(l) {
		if f := m.forLCD(); m.lcd != nil || f != nil && l.LCDLabel() != "" && originals[at].lcd != nil {
			forms[at] = f
		}
	}
	return forms
}

func (f *form) allTemplates() string {
	if f.plurals == nil {
		return f.template
	}
	return f.plurals.One + f.template
}

// arguments returns the sorted names of a form's arguments.
func (f *form) arguments() []string {
	names := map[string]bool{}
	actions := strings.Join(action.FindAllString(f.allTemplates(), -1), "")
	for _, match := range argumentName.FindAllStringSubmatch(actions, -1) {
		names[match[1]] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// sample renders a form with every argument set to n.
func sample(l *Language, f *form, n int) (string, error) {
	args := map[string]any{"count": n}
	for _, name := range f.arguments() {
		args[name] = n
	}
	// These are compared with words, and a template cannot compare those with a number.
	for _, match := range comparedWithWord.FindAllStringSubmatch(f.template, -1) {
		args[match[1]] = match[2]
	}
	return l.messages().render(f, args)
}

func TestEveryEnglishMessageIsTranslatedWithTheSameArguments(t *testing.T) {
	for _, l := range translations {
		compare := func(name string, original, translated *form) {
			if translated == nil {
				t.Errorf("%s lacks %s", l.Tag, name)
				return
			}
			got, want := translated.arguments(), original.arguments()
			if original.plurals != nil && !slices.Contains(want, "count") {
				// The count may stand in for the plural forms.
				got = slices.DeleteFunc(got, func(argument string) bool { return argument == "count" })
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: %s takes %v, want %v", l.Tag, name, got, want)
			}
		}
		translated := messagesOf(l)
		for at, original := range messagesOf(english) {
			if original.long != nil {
				compare(at.String(), original.long, translated[at].long)
			}
			if original.lcd != nil && l.LCDLabel() != "" {
				compare(at.String()+".lcd", original.lcd, translated[at].forLCD())
			}
		}
	}
}

func TestNoTranslationIsLeftOver(t *testing.T) {
	originals := messagesOf(english)
	for _, l := range translations {
		for at, m := range messagesOf(l) {
			// A translation may need an LCD form where English does without.
			switch original, exists := originals[at]; {
			case !exists:
				t.Errorf("%s has %s, and English does not", l.Tag, at)
			case m.long != nil && original.long == nil:
				t.Errorf("%s has a long form of %s, which only the LCD shows", l.Tag, at)
			case m.lcd != nil && l.LCDLabel() == "":
				t.Errorf("%s has an LCD form of %s, but no lcd_row in languages.toml", l.Tag, at)
			}
		}
	}
}

func TestNoWordingIsRepeatedWhereAFallbackHasIt(t *testing.T) {
	same := func(a, b *form) bool { return a != nil && b != nil && a.allTemplates() == b.allTemplates() }
	for _, l := range catalog.Languages() {
		for at, m := range messagesOf(l) {
			if same(m.lcd, m.long) {
				t.Errorf("%s: the LCD form of %s repeats the long one", l.Tag, at)
			}
		}
	}
	all := messagesOf(english)
	for at, m := range all {
		if shared := all[scopedID{common, at.id}]; at.scope != common && same(m.forPage(), shared.forPage()) && same(m.forLCD(), shared.forLCD()) {
			t.Errorf("%s repeats the common message", at)
		}
	}
}

func TestEveryMessageRenders(t *testing.T) {
	for _, l := range catalog.Languages() {
		for at, m := range messagesOf(l) {
			for _, f := range []*form{m.long, m.lcd} {
				for n := 0; f != nil && n < 3; n++ {
					if got, err := sample(l, f, n); err != nil || strings.Contains(got, "<no value>") {
						t.Errorf("%s: %s with %d is %q: %v", l.Tag, at, n, got, err)
					}
				}
			}
		}
	}
}

// TestLCDMessagesFitSixteenColumns makes each argument one cell wide. The tests of
// the screens check real values.
func TestLCDMessagesFitSixteenColumns(t *testing.T) {
	size := lcd.Size{Columns: 16, Rows: 2}
	for _, l := range catalog.Languages() {
		for at, f := range lcdFormsOf(l) {
			if strings.HasPrefix(at.id, "help.") || strings.HasPrefix(at.id, "rules.") { // These are wrapped into pages.
				continue
			}
			for n := range 3 {
				for _, row := range lcd.Rows(must(sample(l, f, n))) {
					if !size.Fits(row) {
						t.Errorf("%s: %s does not fit: %q", l.Tag, at, row)
					}
				}
			}
		}
	}
}

// LCDTranslations returns the templates of each translated message that the LCD
// shows, by language and ID. It is for the test that needs the games' glyphs.
func LCDTranslations() map[string]string {
	templates := map[string]string{}
	for _, l := range translations {
		for at, f := range lcdFormsOf(l) {
			templates[l.Tag+": "+at.String()] = f.allTemplates()
		}
	}
	return templates
}
