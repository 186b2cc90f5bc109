package text

import (
	"embed"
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
	messages  map[string]*i18n.Message
	localizer *i18n.Localizer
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
	c := &catalog{messages: map[string]*i18n.Message{}}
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
	bundle := i18n.NewBundle(tag)
	for _, message := range c.messages {
		if err := bundle.AddMessages(tag, message); err != nil {
			return nil, err
		}
	}
	c.localizer = i18n.NewLocalizer(bundle, tag.String())
	return c, nil
}

// add takes in a message, or a table of them. A table with the key "other" holds
// plural forms, and "long" is the message that its table names.
func (c *catalog) add(id string, node any) {
	switch node := node.(type) {
	case string:
		c.messages[id] = &i18n.Message{ID: id, Other: node}
	case map[string]any:
		if other, plural := node["other"].(string); plural {
			form := func(name string) string {
				words, _ := node[name].(string)
				return words
			}
			c.messages[id] = &i18n.Message{ID: id, Zero: form("zero"), One: form("one"), Two: form("two"), Few: form("few"), Many: form("many"), Other: other}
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

func (c *catalog) has(id string) bool { return c.messages[id] != nil }

// hasNarrow reports whether a message exists in letters that fit an LCD's cells.
func (c *catalog) hasNarrow(id string) bool {
	return c.has(id) && !strings.ContainsFunc(c.messages[id].Other, isWide)
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

func (c *catalog) render(id string, data map[string]any) string {
	if m := c.messages[id]; m.One == "" && !strings.Contains(m.Other, "{{") {
		return m.Other
	}
	config := &i18n.LocalizeConfig{MessageID: id, TemplateData: data}
	if c.messages[id].One != "" {
		config.PluralCount = data["count"]
	}
	words, err := c.localizer.Localize(config)
	if err != nil {
		return Missing + id
	}
	return words
}
