package text

import (
	"io/fs"
	"sync"

	"golang.org/x/text/language"
)

// Language is one folder under messages. There is one value of each, so
// pointers to them can be compared.
type Language struct {
	// Tag names the folder, as BCP 47 names the language.
	Tag string

	catalog func() *catalog
	name    func() string
}

var english = newLanguage("en")

var languages = sync.OnceValue(func() []*Language {
	all := []*Language{english}
	for _, folder := range must(fs.ReadDir(files, "messages")) {
		if folder.Name() != english.Tag {
			all = append(all, newLanguage(folder.Name()))
		}
	}
	return all
})

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range languages() {
		tags = append(tags, language.MustParse(l.Tag))
	}
	return language.NewMatcher(tags)
})

// newLanguage reads nothing yet. The name comes from a file of its own, so that
// a list of languages does not load them all.
func newLanguage(tag string) *Language {
	return &Language{
		Tag:     tag,
		catalog: sync.OnceValue(func() *catalog { return must(load(tag, "*.toml")) }),
		name: sync.OnceValue(func() string {
			return must(load(tag, "common.language.toml")).messages["common.languages.own-name"].other
		}),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("text: the built-in messages are broken: " + err.Error())
	}
	return value
}

// Languages lists them all, English first. The list must not be changed.
func Languages() []*Language { return languages() }

// Find gives the language that has exactly this tag.
func Find(tag string) (_ *Language, exists bool) {
	for _, l := range languages() {
		if l.Tag == tag {
			return l, true
		}
	}
	return nil, false
}

// Match gives the language that best suits an Accept-Language header, or else English.
func Match(accepted string) *Language {
	wanted, _, _ := language.ParseAcceptLanguage(accepted) // What does not parse asks for nothing.
	if _, i, confidence := matcher().Match(wanted...); confidence >= language.High {
		return languages()[i]
	}
	return english
}

// Name gives what the language calls itself.
func (l *Language) Name() string { return l.name() }

// Words gives the language's long messages.
func (l *Language) Words() Printer { return Printer{language: l} }
