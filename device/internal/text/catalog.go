package text

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// files holds messages/LANGUAGE/SCOPE.toml, where a scope is a game or "common".
//
//go:embed messages
var files embed.FS

var english = sync.OnceValue(func() *catalog {
	c, err := load(language.English)
	if err != nil {
		panic("text: the built-in messages are broken: " + err.Error())
	}
	return c
})

// catalog is the messages of one language.
type catalog struct {
	messages  map[string]*i18n.Message
	localizer *i18n.Localizer
}

func load(tag language.Tag) (*catalog, error) {
	names, err := fs.Glob(files, "messages/"+tag.String()+"/*.toml")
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

// add takes in a message, or a table of them. The keys "one" and "other" are
// plural forms, and "long" is the message that its table names.
func (c *catalog) add(id string, node any) {
	switch node := node.(type) {
	case string:
		c.messages[id] = &i18n.Message{ID: id, Other: node}
	case map[string]any:
		if other, plural := node["other"].(string); plural {
			one, _ := node["one"].(string)
			c.messages[id] = &i18n.Message{ID: id, One: one, Other: other}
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
