//go:build browser

package browsertest

import (
	_ "embed"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/overlaps.js
var overlapFinder string

var screenshots = flag.String("screenshots", "", "a directory for a picture of each view that is checked for overlaps")

const (
	usualText, largeText = 16, 24

	rushForFour     = `{"game":"rush","players":["Ann","Bob","Carmen","Dmitri"]}`
	alacarteForFour = `{"game":"alacarte","players":["Ann","Bob","Carmen","Dmitri"]}`
)

var screens = []struct {
	name                string
	width, height, text int64
}{
	{"phone", phoneWidth, phoneHeight, usualText},
	{"large", phoneWidth, phoneHeight, largeText},
	{"tablet", tabletWidth, tabletHeight, usualText},
}

func (p *phone) setTextSize(pixels int64) {
	p.t.Helper()
	p.run(fmt.Sprintf(`document.documentElement.style.fontSize = "%dpx"`, pixels))
}

func (p *phone) run(script string) {
	p.t.Helper()
	p.do(chromedp.Evaluate[chromedp.Void](script + "; undefined"))
}

func (p *phone) screenshot(wholePage bool) []byte {
	p.t.Helper()
	return command(p, page.CaptureScreenshot, page.CaptureScreenshotParams{CaptureBeyondViewport: &wholePage}).Data
}

// wantNoOverlaps checks the current view at each screen size.
func (p *phone) wantNoOverlaps(view string) {
	p.t.Helper()
	p.catchUp()
	p.run(overlapFinder)
	for _, screen := range screens {
		p.resize(screen.width, screen.height)
		p.setTextSize(screen.text)
		for _, fault := range ask[[]string](p, "overlaps") {
			p.t.Errorf("%s, %s: %s", view, screen.name, fault)
		}
		if *screenshots != "" {
			name := screen.name + "-" + strings.NewReplacer("/", "", "?", "-").Replace(view) + ".png"
			must(p.t, os.WriteFile(filepath.Join(*screenshots, name), p.screenshot(true), 0o600))
		}
	}
}

func (k *kitchen) placeGlasses() {
	k.t.Helper()
	for _, pair := range []string{"h1 oven-1", "4b oven-2", "1a oven-3", "4a store-1", "2b sink-1", "3b sink-2", "2a waiter", "3a waiter", "1b shop"} {
		glass, at, _ := strings.Cut(pair, " ")
		k.play(fmt.Sprintf(`{"move":"place","glass":%q,"at":%q}`, glass, at))
	}
}

func (k *kitchen) cookForFour() {
	k.t.Helper()
	for seat, dish := range []string{
		`"name":"Fish stew","colour":"blue","points":5,"heat":[3,5],"spices":{"lemon":1,"pepper":2}`,
		`"name":"Goulash","colour":"red","points":4,"heat":[4,6],"spices":{"paprika":2,"pepper":1}`,
		`"name":"Risotto","colour":"purple","points":4,"heat":[3,5],"spices":{"lemon":1,"herbs":1}`,
		`"name":"Curry","colour":"orange","points":5,"heat":[4,6],"spices":{"paprika":1,"pepper":1}`,
	} {
		k.play(fmt.Sprintf(`{"move":"pick","player":%d,"dish":{%s}}`, seat+1, dish))
	}
	k.play(`{"move":"heat","player":1,"die":"3"}`, `{"move":"shake","player":1,"grains":{"pepper":1,"salt":1}}`)
}

func TestOverlapsAreFound(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForFour, start)
	p := k.newPhone("/")
	p.run(overlapFinder)
	p.run(`document.querySelector(".time").style.fontSize = "120px"; document.body.style.paddingBottom = 0;
		Object.assign(document.querySelector("nav a").style, { maxWidth: "20px", whiteSpace: "normal" })`)
	found := strings.Join(ask[[]string](p, "overlaps"), "\n")
	for _, want := range []string{`<button> "Pause" and <span>`, `"Table" is split`, "the page ends under"} {
		if !strings.Contains(found, want) {
			t.Errorf("%s is not among the faults:\n%s", want, found)
		}
	}
}

func TestNothingOverlapsInKitchenRush(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob","Carmen","Dmitri"],"rounds":1,"round_s":900}`)
	p := k.newPhone("/")
	p.wantNoOverlaps("rush-ready")
	k.play(start)
	k.placeGlasses()
	p.wantNoOverlaps("rush-round")
	p.tap("[data-fills-screen]", "")
	p.wantNoOverlaps("rush-filled")
	p.tap("[data-fills-screen]", "")
	k.play(pause)
	p.wantNoOverlaps("rush-paused")
	k.play(timeUp, `{"move":"served","player":3,"orders":4,"coins":25,"prestige":4}`)
	p.catchUp()
	p.await("unfold")
	p.wantNoOverlaps("rush-clean-up")
	k.play(settle)
	p.wantNoOverlaps("rush-verdict")
	p.touch("#open-tablet", "")
	p.wantNoOverlaps("table-clock")
}

func TestNothingOverlapsInALaCarte(t *testing.T) {
	k := newKitchen(t)
	k.stock(book)
	k.play(alacarteForFour)
	p := k.newPhone("/")
	p.wantNoOverlaps("alacarte-picking")
	k.cookForFour()
	p.wantNoOverlaps("alacarte-cooking")
	p.open("/pans")
	p.await("unfold")
	p.wantNoOverlaps("/pans")
}

func TestNothingOverlapsInTheOtherViews(t *testing.T) {
	k := newKitchen(t, withSwitches)
	k.stock(book)
	k.playEvening()
	k.play(start)
	p := k.newPhone("/")
	for _, path := range []string{"/setup", "/setup?t.game=alacarte", "/log", "/help", "/more", "/checkup", "/printout", "/box", "/recipes", "/decks", "/players", "/backup", "/statistics", "/history"} {
		p.open(path)
		p.await("unfold")
		p.wantNoOverlaps(path)
	}
	p.tap("main a", "Wolfe")
	p.see(".chart", "")
	p.wantNoOverlaps("stored")
	p.tap(".people a", "Ann")
	p.see("#games", "")
	p.await("unfold")
	p.wantNoOverlaps("player")
	p.open("/log")
	p.tap("main a", "Round 1 starts")
	p.see("main", "Remove it")
	p.wantNoOverlaps("correction")
}

func TestNothingOverlapsInPairing(t *testing.T) {
	p := newKitchen(t, withPairing).newPhone("/")
	p.ignoreErrors("status of 401")
	p.wantNoOverlaps("pairing")
}

func TestTheWholeBoardOfFourPlayersIsInSight(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForFour, start)
	k.placeGlasses()
	p := k.newPhone("/")
	for _, text := range []int64{usualText, largeText} {
		p.setTextSize(text)
		p.await("inSight", "#dial")
		p.await("inSight", ".board")
	}

	// A browser's own bars leave about this much. A round begins with the header scrolled away.
	p.resize(phoneWidth, 640)
	p.run(`document.querySelector("main").scrollIntoView()`)
	p.await("inSight", ".board")
	p.await("uncovered", "#board", "#dial")
}

func TestNothingOverlapsInLanguagesWithLongerWords(t *testing.T) {
	for _, language := range []string{"de", "es", "fr"} {
		t.Run(language, func(t *testing.T) {
			k := newKitchen(t)
			k.play(`{"game":"rush","players":["Ann","Bob","Carmen","Dmitri"],"round_s":900}`)
			p := k.newPhone("/more")
			p.touch(`#language [lang="`+language+`"]`, "")
			p.see(`html[lang="`+language+`"] #language`, "")
			p.open("/")
			p.wantNoOverlaps(language + "-ready")
			k.play(start)
			k.placeGlasses()
			p.wantNoOverlaps(language + "-round")
			k.play(timeUp, `{"move":"served","player":3,"coins":9,"prestige":2}`, `{"move":"count","coins":9}`)
			p.wantNoOverlaps(language + "-clean-up")
			k.play(alacarteForFour)
			k.cookForFour()
			p.wantNoOverlaps(language + "-cooking")
		})
	}
}
