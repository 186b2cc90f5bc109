package text

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"souschef/game"
)

func TestPrinter(t *testing.T) {
	rush := catalog.English().ForGame("rush")
	served := game.Notice{Code: "served", Args: game.Object{"count": 1, "coins": 6, "prestige": 2, "economy": true}}
	for _, test := range []struct{ name, got, want string }{
		{"singular", rush.Notice(served), "1 order served: coins +6, prestige +2"},
		{"plural", rush.Say("notice.count", "count", 0), "0 coins counted in the office"},
		{"LCD form", rush.LCD().Notice(served), "Served 1: $6\nPrestige +2"},
		{"long form where there is no other", rush.LCD().Term("oven"), "Oven"},
		{"notice in a notice", rush.LCD().Say("notice.undo", "what", served), "Undone:\nServed 1: $6\nPrestige +2"},
		{"numbered term", rush.Term("store-3"), "Storeroom 3"},
		{"word that is no term", rush.Term("2b"), "2b"},
		{"time, rounded up", rush.Say("notice.pause", "left", 59001*time.Millisecond), "Paused with 1:00 left"},
		{"players' text", rush.Say("notice.rehire", "glass", "a\x1b[2J\nb\u202e{{.cost}}", "cost", 2), "a[2J b{{.cost}} rehired for 2"},
		{"label by the tail of a path", rush.Label("fix", "coins"), "Coins"},
		{"figure with a term of its own", rush.Term("figure/orders"), "Orders served"},
		{"figure that is named by its field", rush.LCD().Term("figure/economy"), "Money"},
		{"figure that is no field", rush.Term("figure/luck"), "figure/luck"},
		{"help that a group's parts share", rush.Help(nil, "setup", "spaces", "sink"), "How many spaces your board prints there."},
		{"no help for that group itself", rush.Help(nil, "setup", "spaces"), ""},
		{"LCD form where there is no other", rush.Say("menu.title"), "Menu"},
		{"message that does not exist", catalog.English().Say("title"), Missing + "title"},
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
		regexp.MustCompile(`(?:[Rr]efuse\(|wrong\()"([\w-]*\w)"`):                           "refusal.",
		regexp.MustCompile(`RefuseBecause\([\w.]+, "([\w-]*\w)"`):                           "refusal.",
	}
	known := map[string]bool{}
	for at := range messagesOf(english) {
		known[at.id] = true
	}
	module, checked := os.DirFS("../.."), 0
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
