package games_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"souschef/device/games"
)

// ownWords are the words that only a game's own folder may use. An English word also matches its
// plural. One that is too common in the singular is listed only in the plural.
var ownWords = map[string]string{
	"rush": "rush sand glass hourglass wage prestige coin orders oven waiter objective cleanup " +
		"⧗ ラッシュ 砂 名声 コイン 注文 러시 모래 명성 주문",
	"alacarte": "alacarte carte recipe tile dish spice condiment spoon stove pan shaker grain crepe crêpe coffee stars " +
		"⚲ アラカルト レシピ 알라카르테 레시피 양념",
}

// englishWord ends at a capital, so that it finds the words within an identifier.
var englishWord = regexp.MustCompile(`[A-Z]?[a-zê]+|[A-Z]+`)

// wordsIn returns the words of own that occur in a line.
func wordsIn(line string, own []string) (found []string) {
	written := englishWord.FindAllString(line, -1)
	for i := range written {
		written[i] = strings.ToLower(written[i])
	}
	for _, word := range own {
		matches := func(w string) bool { return w == word || w == word+"s" || w == word+"es" }
		if slices.ContainsFunc(written, matches) || !englishWord.MatchString(word) && strings.Contains(line, word) {
			found = append(found, word)
		}
	}
	return found
}

func TestWordsAreFoundInCodeAndProse(t *testing.T) {
	own := strings.Fields(ownWords["rush"])
	for line, want := range map[string]string{
		"hasGlassKeys":          "glass",
		"--sand: #d9920f;":      "sand",
		"// Two hourglasses.":   "hourglass",
		"MAX_COINS":             "coin",
		`about = "砂時計の反転"`:      "砂",
		"a thousand, in order.": "",
	} {
		if got := strings.Join(wordsIn(line, own), " "); got != want {
			t.Errorf("%q has %q, want %q", line, got, want)
		}
	}
}

func TestSharedSourcesHaveNoWordOfAGame(t *testing.T) {
	var all []string
	for _, name := range games.All.Rules().Names() {
		if ownWords[name] == "" {
			t.Errorf("ownWords lacks %s", name)
		}
		all = append(all, strings.Fields(ownWords[name])...)
	}
	device := os.DirFS("..")
	err := fs.WalkDir(device, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name == "games", name == "testkit", path.Base(name) == "testdata":
			return fs.SkipDir
		case name == "text/messages/fr": // There a "carte" is any card.
			return fs.SkipDir
		case entry.IsDir(), strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(device, name)
		for i, line := range strings.Split(string(source), "\n") {
			if found := wordsIn(line, all); len(found) > 0 {
				t.Errorf("%s:%d: %q belongs in a game's folder", name, i+1, found)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
