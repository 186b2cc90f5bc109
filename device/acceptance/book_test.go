package acceptance

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/games/alacarte/recipes"
	"souschef/game/alacarte"
)

const tilesHeader = "name,colour,points,heat_min,heat_max,paprika,lemon,herbs,pepper\n"

func (r *rig) uploadTiles(rows string) string {
	r.t.Helper()
	return r.must(http.MethodPost, "/page/recipes/import", tilesHeader+rows, "Idempotency-Key", fmt.Sprintf("%x", rows))
}

func TestAnOldLinkFindsItsTileOrNone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.uploadTiles("Soup,red,1,1,2,0,0,0,0\nStew,blue,2,1,2,0,0,0,0\n")
		links := regexp.MustCompile(`/recipes\?tile=\w+`).FindAllString(r.open("/recipes"), -1)
		deletion := formWith(r.open(links[0]), "Delete this tile")
		r.must(http.MethodPost, "/page/recipes", deletion.Encode(), "Content-Type", "application/x-www-form-urlencoded")

		r.wantReadable(links[0], "That tile has been changed or deleted.", "!Correct a tile")
		r.wantInView(links[1], "Correct a tile", `value="Stew"`)
	})
}

func TestAWaitingPhoneSeesNewTilesAtOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"alacarte","players":["Ann","Bob"]}`)
		phone := r.follow(r.site(), "en")
		phone.look()
		if r.uploadTiles("Soup,red,1,1,2,0,0,0,0\n"); !strings.Contains(phone.look(), "Soup") {
			t.Error("the phone lacks a tile that was uploaded")
		}
		if _, err := recipes.Import(r.card, dataDir, strings.NewReader(tilesHeader+"Stew,blue,2,1,2,0,0,0,0\n"), ""); err != nil {
			t.Fatal(err)
		}
		r.Backups.Documents.Flushed() // The fake SD card has no watch to wake the book.
		if !strings.Contains(phone.look(), "Stew") {
			t.Error("the phone lacks a tile that a command imported")
		}
	})
}

func TestAWaitingPhoneIsToldTheRecordToBeat(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		const setup = `{"game":"rush","players":["Ann","Bob"],"rounds":1}`
		r.post(setup)
		r.playRound(`{"move":"tally","coins":20,"prestige":1,"orders":9}`)
		phone := r.follow(r.site(), "en")
		phone.look()
		if r.post(setup); !strings.Contains(phone.look(), "Records to beat: orders 9") {
			t.Error("the phone lacks the record")
		}
	})
}

func TestAnImportsWarningsComeFirstOnAPhone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		file := "notes," + tilesHeader + strings.Repeat("nice,Soup,red,1,1,2,0,0,0,0\n", 30)
		report := r.must(http.MethodPost, "/page/recipes/import", file, "Idempotency-Key", "first")
		if lines := strings.Split(report, "\n"); len(lines) != 2 || !strings.Contains(lines[0], "notes") || !strings.Contains(lines[1], "30 added") {
			t.Errorf("the report is %q, want the ignored column and the totals", report)
		}
		refused := r.request(http.MethodPost, "/page/recipes/import", tilesHeader+"Soup,red,plenty,1,2,0,0,0,0\n").Body.String()
		if !strings.HasPrefix(refused, "Nothing was imported. Correct the file, and choose it again.\n") || !strings.Contains(refused, "plenty") {
			t.Errorf("the refusal is %q", refused)
		}
	})
}

func TestThePageRefusesAFileThatIsNotUTF8UntilItsEncodingIsNamed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		const czech = tilesHeader + "Sv\xed\xe8kov\xe1,red,3,2,4,1,0,0,0\n"
		reply := r.request(http.MethodPost, "/page/recipes/import", czech)
		if said := reply.Body.String(); reply.Code != http.StatusBadRequest || !strings.Contains(said, "line 2 is not valid UTF-8") || hasTile(r) {
			t.Errorf("got %d, %q, and the book is %v", reply.Code, said, r.recipes().Tiles())
		}
		r.must(http.MethodPost, "/page/recipes/import?encoding=windows-1250", czech)
		r.pullPlug(func() {})
		r.wantInView("/recipes.csv", "Svíčková,red,3,")
	})
}

func TestAColourIsRecognisedInEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, language := range messages.Languages() {
		for _, colour := range alacarte.DishField().Parts[0].Options {
			word := language.Printer().ForGame("alacarte").Term(colour)
			if got := recipes.WithStandardColour(alacarte.Dish{Colour: word}); !got.HasColour(colour) {
				t.Errorf("%s: %q is taken for %q, want %q", language.Tag, word, got.Colour, colour)
			}
		}
	}
	for word, want := range map[string]string{"黄色": "yellow", "ｱｶ": "red", "灰": "grey", "보라색": "purple", "teal": "teal", "色": "色"} {
		if got := recipes.WithStandardColour(alacarte.Dish{Colour: word}).Colour; got != want {
			t.Errorf("%q is taken for %q, want %q", word, got, want)
		}
	}
}

func TestUploadedTilesHaveTheStandardColours(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		const rows = "Soup,赤,1,1,2,0,0,0,0\nStew,빨강,2,1,2,0,0,0,0\n"
		r.uploadTiles(rows)
		r.wantInView("/recipes.csv", "Soup,red,", "Stew,red,")
		if report := r.uploadTiles(rows + "\n"); !strings.Contains(report, "0 added, 0 changed") {
			t.Errorf("the same file again returns %q", report)
		}
	})
}

func TestAStoredBookAndGameWithTranslatedColoursStillOpen(t *testing.T) {
	t.Parallel()
	const soup = `{"name":"Soup","colour":"赤","points":1,"heat":[1,2],"spices":{}}`
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"alacarte","players":["Ann","Bob"]}`, `{"move":"pick","player":1,"dish":`+soup+`}`)
		r.pullPlug(func() {
			r.card.Put(t, dataDir+"/recipes.json", `{"format":1,"data":{"tiles":[`+soup+`,{"name":"Stew","colour":"青","points":1,"heat":[1,2]}]}}`)
		})
		r.wantInView("/recipes.csv", "Soup,red,", "Stew,blue,")
		r.wantInView("/", `data-allowed="01"`) // The soup is in Ann's pan.
		r.wantInView("/api/v1/state", `"colour":"赤"`)
	})
}

func TestTheDiesChoiceHasAButton(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		const dish = `"dish":{"colour":"red","points":1,"heat":[5,6]}}`
		r.post(`{"game":"alacarte","players":["Ann","Bob"]}`, `{"move":"pick","player":1,`+dish, `{"move":"pick","player":2,`+dish)
		r.wantReadable("/", "1 to 3 The number that you chose 1 2 3")
		form := formWith(r.open("/"), "The number that you chose")
		form.Set("n.by", "2")
		r.must(http.MethodPost, "/page/moves", form.Encode(), "Content-Type", "application/x-www-form-urlencoded")
		if heat := r.Table.Snapshot().View.(alacarte.View).Players[0].Heat; heat != 2 {
			t.Errorf("the stove is at %d, want 2", heat)
		}
	})
}
