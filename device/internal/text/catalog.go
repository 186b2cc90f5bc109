package text

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"souschef/device/internal/tty"
)

// files holds messages/LANGUAGE/SCOPE.toml and SCOPE.PART.toml, where a scope is
// a game or "common". All files of a scope share one set of IDs.
//
//go:embed messages
var files embed.FS

// catalog is the messages of one language.
type catalog struct {
	tag      language.Tag
	messages map[string]*message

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
	// bundled is guarded by catalog.mu.
	bundled bool
}

// isPlain reports whether there is nothing to fill in or to choose.
func (m *message) isPlain() bool { return m.plural == nil && !strings.Contains(m.other, "{{") }

func newCatalog(tag language.Tag) *catalog {
	bundle := i18n.NewBundle(tag)
	return &catalog{tag: tag, messages: map[string]*message{}, bundle: bundle, localizer: i18n.NewLocalizer(bundle, tag.String())}
}

// load reads those files of a language's folder that match a pattern.
func load(folder, pattern string) (*catalog, error) {
	tag, err := language.Parse(folder)
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, path.Join("messages", folder, pattern))
	if err != nil {
		return nil, err
	}
	c := newCatalog(tag)
	for _, name := range names {
		content, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var tree map[string]any
		if err := toml.Unmarshal(content, &tree); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		scope, _, _ := strings.Cut(path.Base(name), ".")
		c.add(scope, tree)
	}
	return c, nil
}

// add takes in a message, or a table of them. A table with the key "other" holds
// plural forms, and "long" is the message that its table names.
func (c *catalog) add(id string, node any) {
	switch node := node.(type) {
	case string:
		c.messages[id] = &message{id: id, other: node}
	case map[string]any:
		if other, plural := node["other"].(string); plural {
			form := func(name string) string {
				words, _ := node[name].(string)
				return words
			}
			forms := &i18n.Message{ID: id, Zero: form("zero"), One: form("one"), Two: form("two"), Few: form("few"), Many: form("many"), Other: other}
			c.messages[id] = &message{id: id, other: other, plural: forms}
			return
		}
		for key, child := range node {
			if key == "long" {
				c.add(id, child)
			} else {
				c.add(id+"."+key, child)
			}
		}
	}
}

// lookUp gives the message whose ID has these parts, or nil. It makes no garbage.
func (c *catalog) lookUp(parts ...string) *message {
	id := make([]byte, 0, 128)
	for _, part := range parts {
		id = append(id, part...)
	}
	return c.messages[string(id)]
}

// isWide reports whether a letter would not fit a cell of an LCD.
func isWide(r rune) bool { return tty.RuneCells(r) > 1 }

func (c *catalog) render(m *message, data map[string]any) string {
	config := &i18n.LocalizeConfig{MessageID: m.id, TemplateData: data}
	if m.plural != nil {
		config.PluralCount = data["count"]
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !m.bundled {
		m.bundled = c.bundle.AddMessages(c.tag, cmp.Or(m.plural, &i18n.Message{ID: m.id, Other: m.other})) == nil
	}
	words, err := c.localizer.Localize(config)
	if err != nil {
		return Missing + m.id
	}
	return words
}
