package text

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// common is the scope of the messages that belong to no game. Each game's name is
// the scope of its own messages.
const common = "common"

//go:embed messages
var commonFiles embed.FS

// A Catalog holds the common messages and those of some games, in every language.
// A language is loaded at its first use. A Catalog is safe for concurrent use.
type Catalog struct {
	// scopes holds the files LANGUAGE/*.toml of each scope.
	scopes    map[string]fs.FS
	languages []*Language
	matcher   func() language.Matcher
}

// languageList is the content of messages/languages.toml. It is apart from the
// messages, so that offering a choice of languages loads none of them.
type languageList struct {
	Languages []struct {
		Tag    string `toml:"tag"`
		Name   string `toml:"name"`
		LCDRow string `toml:"lcd_row"`
	} `toml:"languages"`
}

// NewCatalog takes each game's files, LANGUAGE/*.toml, by the game's name.
func NewCatalog(games map[string]fs.FS) *Catalog {
	c := &Catalog{scopes: map[string]fs.FS{common: must(fs.Sub(commonFiles, "messages"))}}
	maps.Copy(c.scopes, games)
	gameNames := slices.Sorted(maps.Keys(games))
	for _, entry := range must(readTOML[languageList](c.scopes[common], "languages.toml")).Languages {
		l := &Language{Tag: entry.Tag, name: entry.Name, lcdRow: entry.LCDRow, games: gameNames}
		c.languages = append(c.languages, l)
		l.english = c.languages[0]
		l.messages = sync.OnceValue(func() *messageSet { return must(l.load(c.scopes)) })
	}
	c.matcher = sync.OnceValue(func() language.Matcher {
		var tags []language.Tag
		for _, l := range c.languages {
			tags = append(tags, language.MustParse(l.Tag))
		}
		return language.NewMatcher(tags)
	})
	return c
}

// must panics on an error in the embedded files, which the tests would have found.
func must[T any](value T, err error) T {
	if err != nil {
		panic("text: the built-in messages are broken: " + err.Error())
	}
	return value
}

// English returns a printer of the long English forms.
func (c *Catalog) English() Printer { return c.languages[0].Printer() }

// Languages returns every language, English first. The caller must not change the slice.
func (c *Catalog) Languages() []*Language { return c.languages }

// Find returns the language that has exactly this tag.
func (c *Catalog) Find(tag string) (_ *Language, exists bool) {
	for _, l := range c.languages {
		if l.Tag == tag {
			return l, true
		}
	}
	return nil, false
}

// Match returns the language that best suits an Accept-Language header, or else English.
func (c *Catalog) Match(accepted string) *Language {
	wanted, _, err := language.ParseAcceptLanguage(accepted)
	if err != nil {
		wanted, _, _ = language.ParseAcceptLanguage(validEntries(accepted)) // A header that is still invalid counts as empty.
	}
	if _, i, confidence := c.matcher().Match(wanted...); confidence >= language.High {
		return c.languages[i]
	}
	return c.languages[0]
}

// validEntries repairs an Accept-Language header, which the parser rejects whole
// for one bad entry. It cuts a tag such as "ja-JP-mac" to its language, and drops
// the entries that are still invalid.
func validEntries(accepted string) string {
	const maxEntries = 32
	var valid []string
	for _, entry := range strings.SplitN(accepted, ",", maxEntries) {
		tag, weight, weighted := strings.Cut(entry, ";")
		if entry, _, _ = strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-"); weighted {
			entry += ";" + weight
		}
		if _, _, err := language.ParseAcceptLanguage(entry); err == nil {
			valid = append(valid, entry)
		}
	}
	return strings.Join(valid, ",")
}
