package text

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/width"
)

// files holds messages/LANGUAGE/SCOPE.toml, where a scope is a game or "common".
//
//go:embed messages
var files embed.FS

// catalog is the messages of one language.
type catalog struct {
	messages map[string]message
	// bundle has only the messages that are not plain, since each costs it half a kilobyte.
	bundle    *i18n.Bundle
	localizer *i18n.Localizer
}

// message is what the catalog itself knows of one. Without plural forms, One is empty.
type message struct {
	id, One, Other string
}

// isPlain reports whether Other is all that there is to say.
func (m message) isPlain() bool { return m.One == "" && !strings.Contains(m.Other, "{{") }

func newCatalog(tag language.Tag) *catalog {
	bundle := i18n.NewBundle(tag)
	return &catalog{messages: map[string]message{}, bundle: bundle, localizer: i18n.NewLocalizer(bundle, tag.String())}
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
		if err := c.add(scope, tree); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return c, nil
}

// add takes in a message, or a table of them. A table with the key "other" holds
// plural forms, and "long" is the message that its table names.
func (c *catalog) add(id string, node any) (err error) {
	table, isTable := node.(map[string]any)
	if !isTable {
		table = map[string]any{"other": node}
	}
	form := func(name string) string {
		words, _ := table[name].(string)
		return words
	}
	if _, isMessage := table["other"].(string); isMessage || !isTable {
		m := message{id, form("one"), form("other")}
		if c.messages[id] = m; m.isPlain() {
			return nil
		}
		return c.bundle.AddMessages(c.bundle.LanguageTags()[0], &i18n.Message{
			ID: id, Zero: form("zero"), One: m.One, Two: form("two"), Few: form("few"), Many: form("many"), Other: m.Other,
		})
	}
	for key, child := range table {
		if key == "long" {
			err = errors.Join(err, c.add(id, child))
		} else {
			err = errors.Join(err, c.add(id+"."+key, child))
		}
	}
	return err
}

// lookUp finds the message whose ID has these parts, and makes no garbage.
func (c *catalog) lookUp(parts ...string) (_ message, exists bool) {
	id := make([]byte, 0, 128)
	for _, part := range parts {
		id = append(id, part...)
	}
	m, exists := c.messages[string(id)]
	return m, exists
}

// isWide reports whether a letter would not fit a cell of an LCD.
func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

func (c *catalog) render(m message, data map[string]any) string {
	if m.isPlain() {
		return m.Other
	}
	config := &i18n.LocalizeConfig{MessageID: m.id, TemplateData: data}
	if m.One != "" {
		config.PluralCount = data["count"]
	}
	words, err := c.localizer.Localize(config)
	if err != nil {
		return Missing + m.id
	}
	return words
}
