package settings_test

import (
	"log/slog"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/settings"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/rush"
)

// session loads the settings from a card, and saves them after use.
func session(t *testing.T, card disk.FS, use func(*settings.Settings)) {
	t.Helper()
	docs := documents.Open(card, "data", slog.New(slog.DiscardHandler))
	use(settings.Load(docs))
	if err := docs.Close(); err != nil {
		t.Fatal(err)
	}
}

func TestASwitchKeepsItsSettingAndLeavesTheOthers(t *testing.T) {
	card := disk.Memory()
	session(t, card, func(s *settings.Settings) { s.Set(settings.Clicks, false) })
	session(t, card, func(s *settings.Settings) {
		for name, want := range map[settings.Switch]bool{settings.Clicks: false, settings.Warnings: true} {
			if got := s.On(name); got != want {
				t.Errorf("%s: on is %v, want %v", name.Name, got, want)
			}
		}
	})
}

func TestAnObjectiveIsRememberedForItsCardAlone(t *testing.T) {
	setup := func(difficulty string, players ...string) game.Object {
		return game.Object{"players": game.List(players...), "difficulty": difficulty}
	}
	easy, own := game.Object{"orders": 12, "coins": 5}, game.Object{"orders": 1}
	card := disk.Memory()
	session(t, card, func(s *settings.Settings) {
		for _, field := range (rush.Rules{}).Form(setup("easy", "A", "B")) {
			if field.Name == "goal" {
				s.Remember(rush.Rules{}, field, easy)
			}
		}
	})
	session(t, card, func(s *settings.Settings) {
		for _, tt := range []struct {
			name        string
			setup, want game.Object
		}{
			{"the same card", setup("easy", "C", "D"), easy},
			{"solo, which uses the card for two", setup("easy", "A"), easy},
			{"more players", setup("easy", "A", "B", "C"), nil},
			{"another difficulty", setup("hard", "A", "B"), nil},
			{"a goal that is given", setup("easy", "A", "B").With("goal", own), own},
		} {
			if diff := cmp.Diff(tt.want, s.Complete(rush.Rules{}, tt.setup).Group("goal")); diff != "" {
				t.Errorf("%s (-want +got):\n%s", tt.name, diff)
			}
		}
	})
}

func TestAValueThatNoLongerFitsIsForgotten(t *testing.T) {
	session(t, disk.Memory(), func(s *settings.Settings) {
		field := game.Field{Name: "sand_s", Kind: game.Seconds, Max: 40, Memory: "sand_s"}
		s.Remember(rush.Rules{}, field, 40)
		if got, _ := s.Recall(rush.Rules{}, field); got != 40 {
			t.Errorf("Recall() = %v, want 40", got)
		}
		field.Max = 39
		if got, known := s.Recall(rush.Rules{}, field); known {
			t.Errorf("Recall() = %v, which is out of range", got)
		}
	})
}

func TestTheLastLanguageChosenIsKept(t *testing.T) {
	card := disk.Memory()
	for _, tag := range []string{"de", "ja", "fr", "de", "en", "de"} {
		session(t, card, func(s *settings.Settings) { s.SetLanguage(tag) })
		session(t, card, func(s *settings.Settings) {
			if got := s.Language(); got != tag {
				t.Errorf("after choosing %s the language is %s", tag, got)
			}
		})
	}
}

const settingsFile = "data/settings.json"

func sample(t *testing.T, format string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + format + "/settings.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestEachFormatOpensAndIsWrittenAsFormat2AtTheNextChange(t *testing.T) {
	for _, format := range []string{"format1", "format2"} {
		card := disktest.New()
		card.Put(t, settingsFile, sample(t, format))
		session(t, card, func(s *settings.Settings) {
			if s.Language() != "de" || s.On(settings.Clicks) {
				t.Errorf("%s: the language is %q, and clicks are %v", format, s.Language(), s.On(settings.Clicks))
			}
		})
		if got := card.Text(t, settingsFile); got != sample(t, format) {
			t.Errorf("%s: loading changed the file to %s", format, got)
		}
		session(t, card, func(s *settings.Settings) { s.SetLanguage("ja") })
		session(t, card, func(s *settings.Settings) { s.SetLanguage("de") })
		if diff := cmp.Diff(sample(t, "format2"), card.Text(t, settingsFile)); diff != "" {
			t.Errorf("%s after a change (-want +got):\n%s", format, diff)
		}
	}
}

func TestTheLanguageSwitchesOfFormat1BecomeOneValue(t *testing.T) {
	for switches, want := range map[string]string{
		`null`:                               "",
		`{"clicks":false}`:                   "",
		`{"katakana":false}`:                 "en",
		`{"katakana":false,"text-de":false}`: "en",
		`{"katakana":true}`:                  "ja",
		`{"katakana":true,"text-de":true}`:   "ja",
		`{"text-de":false,"text-fr":true}`:   "fr",
	} {
		card := disktest.New()
		card.Put(t, settingsFile, `{"format":1,"data":`+switches+`}`)
		session(t, card, func(s *settings.Settings) {
			if got := s.Language(); got != want {
				t.Errorf("%s: the language is %q, want %q", switches, got, want)
			}
		})
	}
}
