package text

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"souschef/device/text/tty"
)

// messageSet is the messages of one language.
type messageSet struct {
	tag  language.Tag
	byID map[string]*message

	// mu guards the bundle, which takes each message in when it is first filled.
	// Few ever are, and each costs it a kilobyte.
	mu        sync.Mutex
	bundle    *i18n.Bundle
	localizer *i18n.Localizer
}

type message struct {
	id string
	// other is the whole message, unless it has plural forms besides.
	other  string
	plural *i18n.Message
	// bundled is guarded by messageSet.mu.
	bundled bool
}

// isPlain reports whether there is nothing to fill in or to choose.
func (m *message) isPlain() bool { return m.plural == nil && !strings.Contains(m.other, "{{") }

func newMessageSet(tag language.Tag) *messageSet {
	bundle := i18n.NewBundle(tag)
	return &messageSet{tag: tag, byID: map[string]*message{}, bundle: bundle, localizer: i18n.NewLocalizer(bundle, tag.String())}
}

// load reads those files of a language's folders that match a pattern. All files
// of a scope share one set of IDs.
func load(scopes map[string]fs.FS, folder, pattern string) (*messageSet, error) {
	tag, err := language.Parse(folder)
	if err != nil {
		return nil, err
	}
	set := newMessageSet(tag)
	for scope, files := range scopes {
		names, err := fs.Glob(files, path.Join(folder, pattern))
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			content, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			var tree map[string]any
			if err := toml.Unmarshal(content, &tree); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", scope, name, err)
			}
			set.add(scope, tree)
		}
	}
	return set, nil
}

// add takes in a message, or a table of them. A table with the key "other" holds
// plural forms, and "long" is the message that its table names.
func (set *messageSet) add(id string, node any) {
	switch node := node.(type) {
	case string:
		set.byID[id] = &message{id: id, other: node}
	case map[string]any:
		if other, plural := node["other"].(string); plural {
			form := func(name string) string {
				words, _ := node[name].(string)
				return words
			}
			forms := &i18n.Message{ID: id, Zero: form("zero"), One: form("one"), Two: form("two"), Few: form("few"), Many: form("many"), Other: other}
			set.byID[id] = &message{id: id, other: other, plural: forms}
			return
		}
		for key, child := range node {
			if key == "long" {
				set.add(id, child)
			} else {
				set.add(id+"."+key, child)
			}
		}
	}
}

// lookUp gives the message whose ID has these parts, or nil. It does not allocate.
func (set *messageSet) lookUp(parts ...string) *message {
	id := make([]byte, 0, 128)
	for _, part := range parts {
		id = append(id, part...)
	}
	return set.byID[string(id)]
}

// isWide reports whether a letter would not fit a cell of an LCD.
func isWide(r rune) bool { return tty.RuneCells(r) > 1 }

func (set *messageSet) render(m *message, data map[string]any) string {
	config := &i18n.LocalizeConfig{MessageID: m.id, TemplateData: data}
	if m.plural != nil {
		config.PluralCount = data["count"]
	}
	set.mu.Lock()
	defer set.mu.Unlock()
	if !m.bundled {
		m.bundled = set.bundle.AddMessages(set.tag, cmp.Or(m.plural, &i18n.Message{ID: m.id, Other: m.other})) == nil
	}
	words, err := set.localizer.Localize(config)
	if err != nil {
		return Missing + m.id
	}
	return words
}
