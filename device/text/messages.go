package text

import (
	"cmp"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"souschef/device/text/tty"
)

// The keys of a message's forms in a file.
const (
	longKey = "long"
	lcdKey  = "lcd"
)

// messageSet holds the messages of one language.
type messageSet struct {
	tag language.Tag
	// byScope holds each scope's messages by their IDs.
	byScope map[string]map[string]message

	// mu guards the fields below. A form is added to the bundle only when it is first
	// rendered, because most never are, and each costs a kilobyte there.
	mu        sync.Mutex
	bundle    *i18n.Bundle
	localizer *i18n.Localizer
	lastID    int
}

// A message has a long form, a form for the LCD, or both.
type message struct{ long, lcd *form }

// A form is one wording of a message.
type form struct {
	// template is the whole wording, or the plural form "other" if plurals is set.
	template string
	plurals  *i18n.Message
	// bundleID is "" until the form is added to the bundle. It is guarded by messageSet.mu.
	bundleID string
}

func newMessageSet(tag language.Tag) *messageSet {
	bundle := i18n.NewBundle(tag)
	return &messageSet{
		tag: tag, byScope: map[string]map[string]message{},
		bundle: bundle, localizer: i18n.NewLocalizer(bundle, tag.String()),
	}
}

func readTOML[T any](files fs.FS, name string) (value T, err error) {
	content, err := fs.ReadFile(files, name)
	if err == nil {
		err = toml.Unmarshal(content, &value)
	}
	return value, err
}

// addFile adds a file's messages. All files of a scope share one set of IDs.
func (set *messageSet) addFile(scope string, files fs.FS, name string) error {
	table, err := readTOML[map[string]any](files, name)
	if err != nil {
		return err
	}
	return set.addAll(scope, "", table)
}

// addAll adds the messages of a TOML table and of the tables within it. A
// message's ID is the prefix and its keys, joined by dots.
func (set *messageSet) addAll(scope, prefix string, table map[string]any) error {
	if set.byScope[scope] == nil {
		set.byScope[scope] = map[string]message{}
	}
	messages := set.byScope[scope]
	for key, value := range table {
		id := prefix + key
		m, isMessage := parseMessage(value)
		inner, isTable := value.(map[string]any)
		_, isTaken := messages[id]
		switch {
		case isMessage && isTaken:
			return fmt.Errorf("%s is also in another file", id)
		case isMessage:
			messages[id] = m
		case isTable:
			if err := set.addAll(scope, id+".", inner); err != nil {
				return err
			}
		default:
			return fmt.Errorf("%s is neither text nor a table", id)
		}
	}
	return nil
}

// parseMessage reads a TOML value that is a long form, or a table of forms.
func parseMessage(value any) (_ message, isMessage bool) {
	if long := parseForm(value); long != nil {
		return message{long: long}, true
	}
	table, _ := value.(map[string]any)
	m := message{long: parseForm(table[longKey]), lcd: parseForm(table[lcdKey])}
	return m, m != message{}
}

// parseForm reads a TOML value that is a string, or a table of plural forms. It
// returns nil for any other value.
func parseForm(value any) *form {
	if template, isString := value.(string); isString {
		return &form{template: template}
	}
	table, _ := value.(map[string]any)
	plural := func(name string) string {
		template, _ := table[name].(string)
		return template
	}
	if plural("other") == "" {
		return nil
	}
	return &form{template: plural("other"), plurals: &i18n.Message{
		Zero: plural("zero"), One: plural("one"), Two: plural("two"),
		Few: plural("few"), Many: plural("many"), Other: plural("other"),
	}}
}

// forPage returns the form for the page and the commands, or nil if the message has none.
func (m message) forPage() *form { return cmp.Or(m.long, m.lcd) }

// forLCD returns the form for the LCD, or nil if the message has none. The long
// form will do, unless it has full-width letters.
func (m message) forLCD() *form {
	if m.lcd == nil && m.long != nil && !strings.ContainsFunc(m.long.template, isFullWidth) {
		return m.long
	}
	return m.lcd
}

func isFullWidth(r rune) bool { return tty.RuneCells(r) > 1 }

// isConstant reports whether the form has no arguments and no plurals.
func (f *form) isConstant() bool { return f.plurals == nil && !strings.Contains(f.template, "{{") }

// render fills in one of the set's forms. The argument "count" chooses among plurals.
func (set *messageSet) render(f *form, args map[string]any) (string, error) {
	set.mu.Lock()
	defer set.mu.Unlock()
	if f.bundleID == "" {
		set.lastID++
		added := cmp.Or(f.plurals, &i18n.Message{Other: f.template})
		added.ID = strconv.Itoa(set.lastID)
		if err := set.bundle.AddMessages(set.tag, added); err != nil {
			return "", err
		}
		f.bundleID = added.ID
	}
	config := &i18n.LocalizeConfig{MessageID: f.bundleID, TemplateData: args}
	if f.plurals != nil {
		config.PluralCount = args["count"]
	}
	return set.localizer.Localize(config)
}
