package text

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"

	"souschef/game"
)

func TestPrinter(t *testing.T) {
	rush := English().In("rush")
	served := game.Notice{Code: "served", Args: game.Object{"count": 1, "coins": 6, "prestige": 2}}
	for _, test := range []struct{ name, got, want string }{
		{"singular", rush.Notice(served), "1 order served: coins +6, prestige +2"},
		{"plural", rush.Say("notice.count", "count", 0), "0 coins counted in the office"},
		{"LCD form", rush.LCD().Notice(served), "Served 1: $6"},
		{"long form where there is no other", rush.LCD().Term("oven"), "Oven"},
		{"notice in a notice", rush.LCD().Say("notice.undo", "what", served), "Undone:\nServed 1: $6"},
		{"numbered term", rush.Term("store-3"), "Storeroom 3"},
		{"word that is no term", rush.Term("2b"), "2b"},
		{"time, rounded up", rush.Say("notice.pause", "left", 59001*time.Millisecond), "Paused with 1:00 left"},
		{"players' text", rush.Say("notice.rehire", "glass", "a\x1b[2J\nb\u202e{{.cost}}", "cost", 2), "a[2J b{{.cost}} rehired for 2"},
		{"label by the tail of a path", rush.Label("fix", "coins"), "Coins"},
		{"message that does not exist", English().Say("title"), Missing + "title"},
		{"controls that JSON lets through", PlainJSON([]byte("\"é\u009b\x7f\"")), `"é\u009b\u007f"`},
	} {
		if test.got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, test.got, test.want)
		}
	}
}

// TestEveryMessageThatTheSourceNamesExists reads the literal IDs out of the source.
func TestEveryMessageThatTheSourceNamesExists(t *testing.T) {
	prefixes := map[*regexp.Regexp]string{
		regexp.MustCompile(`\.(?:Say|Fill)\("([\w.-]+)"[,)]`):                               "",
		regexp.MustCompile(`(?:\bnotice\(|\{Code: |\.tell\(|\.signal\([\w.]+, )"([\w-]+)"`): "notice.",
		regexp.MustCompile(`(?:[Rr]efuse\(|wrong\()"([\w-]+)"`):                             "refusal.",
		regexp.MustCompile(`RefuseBecause\([\w.]+, "([\w-]+)"`):                             "refusal.",
	}
	known := map[string]bool{}
	for id := range english().messages {
		_, unscoped, _ := strings.Cut(id, ".")
		known[unscoped] = true
	}
	module, checked := os.DirFS("../../.."), 0
	err := fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, path)
		for pattern, prefix := range prefixes {
			for _, match := range pattern.FindAllSubmatch(source, -1) {
				isChecklist := prefix == "notice." && known["checklist."+string(match[1])]
				if checked++; !known[prefix+string(match[1])] && !isChecklist {
					t.Errorf("%s: there is no message %s%s", path, prefix, match[1])
				}
			}
		}
		return err
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d IDs: %v", checked, err)
	}
}

// TestLCDMessagesFitSixteenColumns gives each argument one cell. What real values
// make of the rest is for the tests of the screens.
func TestLCDMessagesFitSixteenColumns(t *testing.T) {
	panelOnly := &catalog{messages: map[string]*i18n.Message{}}
	names, _ := fs.Glob(files, "messages/en/*.lcd.toml")
	for _, name := range names {
		var tree map[string]any
		if content, _ := files.ReadFile(name); toml.Unmarshal(content, &tree) != nil {
			t.Fatal("cannot read", name)
		}
		panelOnly.add(strings.TrimSuffix(strings.TrimPrefix(name, "messages/en/"), ".lcd.toml"), tree)
	}
	argument := regexp.MustCompile(`\.(\w+)\}\}`)
	for id, message := range english().messages {
		onLCD := panelOnly.has(id) || strings.HasSuffix(id, ".lcd") || strings.Contains(id, ".ask.")
		if !onLCD {
			continue
		}
		data := map[string]any{}
		for _, match := range argument.FindAllStringSubmatch(message.One+message.Other, -1) {
			data[match[1]] = 2
		}
		for row := range strings.SplitSeq(english().render(id, data), "\n") {
			if utf8.RuneCountInString(row) > 16 || strings.Contains(row, Missing) {
				t.Errorf("%s does not fit: %q", id, row)
			}
		}
	}
}
