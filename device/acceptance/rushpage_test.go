package acceptance

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/game/rush"
)

var (
	markup = regexp.MustCompile(`<[^>]*>`)
	// glassCode is how the rules name a glass, which no player should read.
	glassCode = regexp.MustCompile(`\b([1-4][a-d]|h[12])\b`)
)

// wantReadable checks the words of a view. A text after "!" must be absent.
func (r *rig) wantReadable(path string, texts ...string) {
	r.t.Helper()
	synctest.Wait()
	read := strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(r.open(path), " "))), " ")
	for _, text := range texts {
		if text, absent := strings.CutPrefix(text, "!"); strings.Contains(read, text) == absent {
			r.t.Errorf("%s has %q: %t. It reads:\n%s", path, text, absent, read)
		}
	}
	if code := glassCode.FindString(read); code != "" {
		r.t.Errorf("%s calls a glass %q:\n%s", path, code, read)
	}
}

// playRound plays a round with one entry at its clean-up.
func (r *rig) playRound(entry string) {
	r.t.Helper()
	r.post(`{"move":"start"}`, `{"move":"time-up"}`, entry, `{"move":"settle"}`)
}

func (r *rig) sendCardForm(body string) (status int) {
	r.t.Helper()
	return r.request(http.MethodPost, "/page/decks", body, "Content-Type", "application/x-www-form-urlencoded").Code
}

func remembersEvent(name string) func(*rig) bool {
	return func(r *rig) bool {
		_, found := r.Settings.Collection(rush.Rules{}, "event").Find(name)
		return found
	}
}

// Two players start with 1 coin, and their five glasses cost 15 a round.
func TestThePageFollowsTalliesFromPaceToMargin(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Ann","Bob"],"rounds":2,"goal":{"orders":8,"coins":5,"prestige":4},"colours":{"seat2":"blue"}}`)
		r.wantReadable("/", "In all 8 34 4 This round 4 17 2", "!Against its pace", "!Records to beat")

		r.post(`{"move":"start"}`, `{"move":"place","glass":"2b","at":"sink-1"}`, `{"move":"pause"}`)
		r.wantReadable("/", "Sink 1 Bob 2", "Correct the clock")
		r.post(`{"move":"time-up"}`, `{"move":"served","coins":9,"prestige":1}`, `{"move":"tally","coins":13,"prestige":3,"orders":5}`)
		r.wantReadable("/", "Coins 13, prestige 3, 5 served Change", "with Bob's blue glass unpaid", "!1 served: coins", "!Count coins")
		r.post(`{"move":"settle"}`)
		r.wantReadable("/", "Take 12 coins out of the office, so that it holds 1", "Move the prestige marker to 2", "Take Bob's blue glass out of play",
			"In all 3 19 2", "Round 1 earned 5 12 3 Against its pace +1 −5 +1")

		r.playRound(`{"move":"tally","coins":22,"prestige":1,"orders":3}`)
		const margin = "orders just met, coins 2 to spare, prestige 3 short"
		r.wantReadable("/", margin)
		r.wantReadable("/log")
		r.wantReadable("/game?id=1", margin, "Back pay for Bob's blue glass", "Bob #2", "From the orders, in all −1", "!unfinished", "!orders served +")
	})
}

func TestATimerGameClaimsNoTotals(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Ann","Bob"],"rounds":2,"edition":"revised"}`)
		r.playRound(`{"move":"tally","coins":20,"prestige":3,"orders":5}`)
		r.post(`{"move":"log","to":"timer"}`)
		r.wantReadable("/", "wages 15", "!Still to earn", "!Coins 5 /")
		r.post(`{"move":"start"}`, `{"move":"time-up"}`)
		r.wantReadable("/", "pay 15 in wages", "Did you win?", "!Enter these totals")
		r.post(`{"move":"settle","won":false}`)

		r.wantReadable("/", "Unpaid 1 5 5 3 0 Same again", "!Against the objective")
		r.wantReadable("/game?id=1", "Kitchen Rush (Revised Edition)", "After round 1 the box kept only the clock", "Round 1, coin by coin", "!Round 2, coin")
		r.wantReadable("/player?id="+r.Roster.Lookup("Ann").ID, "!Most ")
		r.wantInView("/history.csv", ",false,,,none,,,,,revised\n")
		r.wantInView("/game?id=1", url.QueryEscape(`"sourceGameId":"rush-revised","bggId":287938`))

		preview := r.typeInto(r.Table.Snapshot().ID, 8, url.Values{"b.won": {"true"}})
		r.wantReadable(preview, "The game is won after all")

		r.post(`{"game":"rush","players":["Ann","Bob"],"rounds":1}`)
		r.playRound(`{"move":"tally","coins":0,"prestige":0,"orders":0}`)
		r.wantReadable("/statistics", "2 players 0 2", "are left out: 1")
	})
}

func TestTheRecordToBeatFollowsTheHistory(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		const setup = `{"game":"rush","players":["Ann","Bob"],"rounds":1}`
		for _, tally := range []string{`"coins":20,"prestige":1,"orders":9`, `"coins":30,"prestige":2,"orders":4`} {
			r.post(setup)
			r.playRound(`{"move":"tally",` + tally + `}`)
		}
		for _, unlike := range []string{`"players":["Ann"],"rounds":1`, `"players":["Ann","Bob"]`, `"players":["Ann","Bob"],"rounds":1,"log":"timer"`} {
			r.post(`{"game":"rush",` + unlike + `}`)
			r.wantReadable("/", "!Records to beat")
		}
		r.post(setup)
		r.wantReadable("/", "Records to beat: orders 9, prestige 2, coins 15")
		r.pullPlug()
		r.wantReadable("/", "Records to beat: orders 9,")

		first, err := r.History.Find(t.Context(), "1")
		if err == nil {
			err = r.App.Scorebook.Delete(t.Context(), first)
		}
		if err != nil {
			t.Fatal(err)
		}
		r.wantReadable("/", "Records to beat: orders 4,")
	})
}

func TestRememberedCardsCanBeChangedAndForgotten(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Ann","Bob"],"bonus_at":[1]}`, `{"move":"event","name":"Rian","round_s":210,"broken":["oven-1"]}`)
		r.wantReadable("/", "Event: Rian This round lasts 3:30 Oven 1 is broken")
		r.playRound(`{"move":"tally","coins":40,"prestige":3,"orders":5}`)
		r.post(`{"move":"bonus","name":"Sharp knives","reminder":"Chop twice"}`)
		r.playRound(`{"move":"tally","coins":40,"prestige":3,"orders":5}`)
		r.wantReadable("/", "Bonus card: Sharp knives Chop twice")

		form := formWith(r.open("/decks?event=Rian"), "Save the card")
		form.Set("t.name", "Rain")
		r.sendCardForm(form.Encode())
		r.wantInView("/decks?event=Rain", `value="-30"`, `value="oven-1" checked`)
		r.sendCardForm(formWith(r.open("/decks?bonus=Sharp+knives"), "Forget this card").Encode())
		r.post(`{"move":"start"}`)

		for _, bad := range []string{"t.kind=event&t.name=rain", "t.kind=goal&t.name=Hail", "t.kind=event&t.old=Rain&t.name=", "t.kind=event&t.name=Hail&n.wage=100", "t.kind=event&t.name=Hail&C.broken=moon-1"} {
			if status := r.sendCardForm(bad); status < http.StatusBadRequest {
				t.Errorf("%s gave status %d", bad, status)
			}
		}
		r.wantReadable("/decks", "Events Rain Another card", "!Sharp knives")
	})
}
