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

// common is the scope of the messages that belong to no game.
const common = "common"

//go:embed messages
var commonFiles embed.FS

// A Catalog is the common messages and those of some games, in every language.
// A language is loaded at its first use. It is safe for concurrent use.
type Catalog struct {
	// scopes holds LANGUAGE/*.toml for each game, and for common.
	scopes    map[string]fs.FS
	games     []string
	languages []*Language
	matcher   func() language.Matcher
}

// NewCatalog takes each game's files, LANGUAGE/*.toml, by the game's name. The
// languages are those of the common messages.
func NewCatalog(games map[string]fs.FS) *Catalog {
	c := &Catalog{scopes: map[string]fs.FS{common: must(fs.Sub(commonFiles, "messages"))}, games: slices.Sorted(maps.Keys(games))}
	maps.Copy(c.scopes, games)
	c.addLanguage("en")
	for _, folder := range must(fs.ReadDir(c.scopes[common], ".")) {
		if _, added := c.Find(folder.Name()); !added {
			c.addLanguage(folder.Name())
		}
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

// addLanguage reads nothing yet. The names come from files of their own, so that
// a list of languages does not load them all.
func (c *Catalog) addLanguage(tag string) {
	l := &Language{
		Tag:      tag,
		games:    c.games,
		messages: sync.OnceValue(func() *messageSet { return must(load(c.scopes, tag, "*.toml")) }),
		name: sync.OnceValue(func() string {
			return must(load(c.scopes, tag, "language.toml")).lookUp(common, ".languages.own-name").other
		}),
		lcdLabel: sync.OnceValue(func() string {
			if label := must(load(c.scopes, tag, "language.lcd.toml")).lookUp(common, ".setting.language"); label != nil {
				return label.other
			}
			return ""
		}),
	}
	c.languages = append(c.languages, l)
	l.english = c.languages[0]
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("text: the built-in messages are broken: " + err.Error())
	}
	return value
}

// English gives the long English messages.
func (c *Catalog) English() Printer { return c.languages[0].Words() }

// Languages lists them all, English first. The list must not be changed.
func (c *Catalog) Languages() []*Language { return c.languages }

// Find gives the language that has exactly this tag.
func (c *Catalog) Find(tag string) (_ *Language, exists bool) {
	for _, l := range c.languages {
		if l.Tag == tag {
			return l, true
		}
	}
	return nil, false
}

// Match gives the language that best suits an Accept-Language header, or else English.
func (c *Catalog) Match(accepted string) *Language {
	wanted, _, err := language.ParseAcceptLanguage(accepted)
	if err != nil {
		wanted, _, _ = language.ParseAcceptLanguage(validEntries(accepted)) // What is still invalid counts as empty.
	}
	if _, i, confidence := c.matcher().Match(wanted...); confidence >= language.High {
		return c.languages[i]
	}
	return c.languages[0]
}

// validEntries keeps one bad entry of an Accept-Language header from voiding the
// rest. A tag such as "ja-JP-mac" is cut to its language, and nonsense is dropped.
func validEntries(accepted string) string {
	const most = 32
	var valid []string
	for _, entry := range strings.SplitN(accepted, ",", most) {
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
