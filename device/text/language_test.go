package text

import (
	"testing"

	"golang.org/x/text/language"
)

func TestMatch(t *testing.T) {
	for accepted, want := range map[string]string{
		"":                        "en",
		"ja":                      "ja",
		"ko-KR,ko;q=0.9,en;q=0.8": "ko",
		"en-GB,ja;q=0.9":          "en",
		"en;q=0.2,ja;q=0.9":       "ja",
		"tlh,ko;q=0.5":            "ko",
		"zh-CN":                   "en",
		"ja;q=0":                  "en",
		";;;../":                  "en",
	} {
		if got := catalog.Match(accepted).Tag; got != want {
			t.Errorf("Match(%q) = %s, want %s", accepted, got, want)
		}
	}
}

func TestWhatALanguageLacksIsEnglish(t *testing.T) {
	set := newMessageSet(language.Japanese)
	err := set.addAll(common, "", map[string]any{"yes": "はい", "no": map[string]any{"long": "いいえ", "lcd": "ｲｲｴ"}, "title": "題"})
	if err != nil {
		t.Fatal(err)
	}
	words := (&Language{english: catalog.English().language, messages: func() *messageSet { return set }}).Printer()
	for _, test := range []struct{ name, got, want string }{
		{"translated", words.Say("yes"), "はい"},
		{"not translated", words.Say("default-name", "seat", 2), "P2"},
		{"a game's own message", words.ForGame("rush").Say("title"), "Kitchen Rush"},
		{"LCD form", words.LCD().Say("no"), "ｲｲｴ"},
		{"letters that no LCD has", words.LCD().Say("yes"), "Yes"},
		{"for the log", words.LCD().ForLog().Say("no"), "No"},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, test.got, test.want)
		}
	}
}

func TestEachLanguageNamesItself(t *testing.T) {
	names := map[string]bool{}
	for _, l := range catalog.Languages() {
		if words := l.Printer(); words.Say("language") != l.Tag || names[l.Name()] {
			t.Errorf("%s calls itself %s and %s", l.Tag, words.Say("language"), l.Name())
		}
		names[l.Name()] = true
	}
}
