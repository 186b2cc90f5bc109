package acceptance

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"souschef/game/rush"
)

// tapMove sends a form of moves, given as names and values in turn.
func (r *rig) tapMove(namesAndValues ...string) {
	r.t.Helper()
	form := url.Values{}
	for i := 0; i < len(namesAndValues); i += 2 {
		form.Add(namesAndValues[i], namesAndValues[i+1])
	}
	r.must(http.MethodPost, "/page/moves", form.Encode(), "Content-Type", "application/x-www-form-urlencoded")
}

func (r *rig) wantUnnamedAt(want ...string) {
	r.t.Helper()
	var got []string
	for _, g := range r.Table.Snapshot().View.(rush.View).Glasses {
		if g.Name == rush.Unnamed {
			got = append(got, g.At)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("unnamed glasses (-want +got):\n%s", diff)
	}
}

func TestUnnamedGlassesAreDrawnAndTakenBack(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Ann","Bob"]}`, `{"move":"event","broken":["waiter-2"]}`, `{"move":"start"}`)
		r.wantReadable("/", "Waiter + Waiter 2 ✕", "!Take back a ? glass")
		for _, at := range []string{"shop", "shop", "waiter", "oven-1"} {
			r.tapMove("t.move", "place", "t.at", at)
		}
		r.wantReadable("/", "Shop ? ? Off the board", "Waiter ? Waiter 2 ✕", "Take back a ? glass From where? Oven 1 Shop Waiter")
		r.wantInView("/", `<button form="lift" id="lift-shop" name="t.at" value="shop">`)

		r.tapMove("t.move", "lift", "t.at", "shop")
		r.tapMove("t.move", "lift", "t.at", "oven-1")
		r.wantUnnamedAt("shop", "waiter")
		r.pullPlug()
		r.wantUnnamedAt("shop", "waiter")
	})
}

func TestUnnamedGlassesDoNotPileUpInTheShop(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Ann","Bob"]}`, `{"move":"start"}`, `{"move":"place","at":"shop"}`)
		r.run("wait 40s")
		r.post(`{"move":"place","at":"shop"}`)
		r.wantUnnamedAt("shop")
		for range 20 {
			r.post(`{"move":"place","at":"shop"}`)
		}
		r.wantUnnamedAt("shop", "shop", "shop", "shop", "shop", "shop") // Two each, and two helpers.
	})
}

func TestTheMenuOffersToLiftFromAnyLocation(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Ann","Bob"]}`, `{"move":"start"}`,
			`{"move":"place","glass":"1a","at":"shop"}`, `{"move":"place","glass":"1b","at":"shop"}`, `{"move":"place","at":"spice"}`)
		lift, _ := r.Table.Snapshot().Offer("lift")
		if diff := cmp.Diff([]string{"shop", "spice"}, lift.Fields[0].Options); diff != "" {
			t.Errorf("places to lift from (-want +got):\n%s", diff)
		}
		r.post(`{"move":"lift","at":"shop"}`)
		r.wantReadable("/log", "Ann's glass 1 taken back from Shop")
	})
}

func TestAnEventIsAskedForBeforeEachRound(t *testing.T) {
	t.Parallel()
	const question = "Which event did you draw?"
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Ann","Bob"]}`)
		r.wantReadable("/", "!Cards in play")
		r.post(`{"game":"rush","players":["Ann","Bob"],"events":true}`)
		r.wantReadable("/", "Cards in play "+question)
		r.post(`{"move":"event","name":"Rain"}`)
		r.wantReadable("/", "Cards in play Event: Rain")
		r.playRound(`{"move":"tally","coins":40,"prestige":3,"orders":5}`)
		r.wantReadable("/", "Cards in play "+question)
	})
}

func TestAGameWithoutMoneyNeverMentionsIt(t *testing.T) {
	t.Parallel()
	money := regexp.MustCompile(`(?i).{0,30}\b(coins?|wages?|tips?|shopping|cost|unpaid|paid|pay|prestige)\b.{0,30}`)
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		wantNoMoney := func(after string, paths ...string) {
			t.Helper()
			synctest.Wait()
			for _, path := range paths {
				read := strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(r.open(path), " "))), " ")
				if found := money.FindAllString(read, -1); found != nil {
					t.Errorf("after %s, %s says %q", after, path, found)
				}
			}
		}
		for _, move := range []string{
			`{"game":"rush","players":["Ann","Bob"],"economy":false,"rounds":2,"goal":{"orders":3}}`,
			`{"move":"start"}`, `{"move":"upgrade","kind":"helper","cost":0}`, `{"move":"time-up"}`,
			`{"move":"served","coins":0,"prestige":0}`, `{"move":"unfinished","orders":1}`, `{"move":"settle"}`,
			`{"move":"start"}`, `{"move":"time-up"}`, `{"move":"tally","coins":1,"prestige":-1,"orders":4}`, `{"move":"settle"}`,
		} {
			r.post(move)
			wantNoMoney(move, "/", "/log")
			if strings.Contains(r.open("/"), "wage bill") {
				t.Errorf("after %s, a question mentions the wage bill", move)
			}
		}
		wantNoMoney("the end", "/history", "/game?id=1", "/statistics", "/player?id="+r.Roster.Lookup("Ann").ID)
		for entry := range 10 {
			wantNoMoney("the end", fmt.Sprintf("/correct?id=%s&entry=%d", r.Table.Snapshot().ID, entry+1))
		}
		r.wantInView("/history.csv", ",none,5,,,")
	})
}

func TestLogLinesBeginWithACapitalButNamesStayAsTyped(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["iggy","Bob"]}`, `{"move":"start"}`,
			`{"move":"place","glass":"h1","at":"sink"}`, `{"move":"place","glass":"1a","at":"sink"}`)
		for _, path := range []string{"/", "/log"} {
			r.wantReadable(path, "Helper 1 on Sink 1", "iggy's glass 1 on Sink 2")
		}
	})
}
