package acceptance

import (
	"context"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/correctiontest"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

var (
	sentPart     = regexp.MustCompile(`<!--=(\w+)-->`)
	runningClock = regexp.MustCompile(`(?s)(dial action.*?data-clock>)[^<]*`)
	innerPart    = regexp.MustCompile(`<!--#(\w+)-->`)
)

// A follower reads a phone's event stream. It forgets cached parts as soon as fragments.js does.
type follower struct {
	t        *testing.T
	stream   *httptest.ResponseRecorder
	parts    map[string]string
	shown    map[string]int
	pictures int
	picture  string
	// received is how many bytes the last look found.
	received int
}

func (r *rig) follow(site http.Handler, language string) *follower {
	f := &follower{t: r.t, stream: httptest.NewRecorder(), parts: map[string]string{}, shown: map[string]int{}}
	ctx, leave := context.WithCancel(r.t.Context())
	r.t.Cleanup(leave)
	request := httptest.NewRequestWithContext(ctx, http.MethodGet, "/page/events?view=play", nil)
	request.Header.Set("Accept-Language", language)
	go site.ServeHTTP(streamRecorder{f.stream}, request)
	return f
}

// look returns the phone's HTML, once everything that was sent has arrived.
func (f *follower) look() string {
	synctest.Wait()
	sent := f.stream.Body.String()
	f.stream.Body.Reset()
	f.received = len(sent)
	for event := range strings.SplitSeq(sent, "\n\n") {
		news, isView := strings.CutPrefix(strings.ReplaceAll(event, "\ndata: ", "\n"), "event: view\n")
		if !isView {
			continue
		}
		var id string
		for i, found := range sentPart.FindAllStringSubmatch(news, -1) {
			id = found[1]
			f.parts[id], f.shown[id] = sentPart.Split(news, -1)[i+1], f.pictures
		}
		f.pictures++
		f.picture = f.expand(id)
	}
	return f.picture
}

func (f *follower) expand(id string) string {
	const keptPictures = 64
	html, known := f.parts[id]
	if !known || f.pictures-f.shown[id] > keptPictures {
		f.t.Fatalf("picture %d has the part %s, which the phone lacks", f.pictures, id)
	}
	f.shown[id] = f.pictures
	return innerPart.ReplaceAllStringFunc(html, func(mark string) string { return f.expand(innerPart.FindStringSubmatch(mark)[1]) })
}

// loaded returns the main element of a freshly loaded view, which is rendered without the cache.
func (r *rig) loaded(site http.Handler, path, language string) string {
	_, main, _ := strings.Cut(r.browse(site, http.MethodGet, path, language).Body.String(), "<main>")
	main, _, _ = strings.Cut(main, "</main>")
	return main
}

func TestAPushedViewEqualsAFreshlyLoadedOne(t *testing.T) {
	t.Parallel()
	const seeds, steps = 3, 110
	lines := func(html string) []string {
		html = runningClock.ReplaceAllString(html, "$1") // Only a page that is being loaded needs it drawn.
		return strings.SplitAfter(strings.Join(strings.Fields(html), " "), ">")
	}
	for _, rules := range games.All.Rules() {
		t.Run(rules.Name(), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.fillBook()
				site := r.site()
				phones := map[string]*follower{"en": r.follow(site, "en"), "ja": r.follow(site, "ja")}
				for seed := range seeds {
					dice := randomgame.NewGenerator(seed)
					for step := range steps {
						r.anyStep(dice, rules, step == 0)
						if dice.IntN(4) == 0 { // The streams lag, and skip this picture.
							continue
						}
						language := randomgame.Pick(dice, []string{"en", "en", "ja"})
						if dice.IntN(100) == 0 {
							phones[language] = r.follow(site, language)
						}
						pushed := phones[language].look()
						if diff := cmp.Diff(lines(r.loaded(site, "/", language)), lines(pushed)); diff != "" {
							t.Fatalf("seed %d, step %d (-loaded +pushed):\n%s", seed, step, diff)
						}
					}
				}
			})
		})
	}
}

// anyStep starts a game, or sends a random move, undo or correction, which may be refused.
func (r *rig) anyStep(dice randomgame.Generator, rules game.Rules, newGame bool) {
	now := r.Table.Snapshot()
	request := table.Request{Sender: randomgame.Pick(dice, []table.Sender{{}, {Phone: "a", Seat: 1}, {Phone: "b"}})}
	switch roll := dice.IntN(20); {
	case newGame || now.Over:
		_, _ = r.Table.Begin(dice.Setup(rules))
		return
	case roll == 0:
		request.Move = game.Move(game.Undo)
	case roll == 1:
		request.Move = correctiontest.Any(dice, r.Table.Games(), now.Log)
	default:
		request.Move = dice.Move(now.State)
	}
	_, _ = r.Table.Submit(request)
}

func TestAMoveSendsOnlyWhatItChanged(t *testing.T) {
	t.Parallel()
	const most = 4 << 10
	for name, moves := range map[string][]string{
		"a placement": {`{"game":"rush","players":["A","B","C","D"]}`, `{"move":"start"}`, `{"move":"place","glass":"2a","at":"oven"}`},
		"a served order": {
			`{"game":"rush","players":["A","B","C","D"]}`, `{"move":"start"}`, `{"move":"time-up"}`,
			`{"move":"served","player":1,"coins":40,"prestige":1}`, `{"move":"served","player":2,"coins":7,"prestige":1}`,
		},
		"a pick": {`{"game":"alacarte","players":["A","B","C","D"]}`, `{"move":"pick","player":1,"dish":{"colour":"red","points":1,"heat":[1,4],"spices":{"paprika":1}}}`},
		"a roll": {
			`{"game":"alacarte","players":["A","B"]}`, `{"move":"pick","player":1,"dish":{"colour":"red","points":1,"heat":[3,4]}}`,
			`{"move":"pick","player":2,"dish":{"colour":"red","points":1,"heat":[3,4]}}`, `{"move":"heat","player":1,"die":"all"}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.fillBook()
				r.post(moves[:len(moves)-1]...)
				phone := r.follow(r.site(), "en")
				before := phone.look()
				if r.post(moves[len(moves)-1]); phone.look() == before || phone.received > most {
					t.Errorf("the phone got %d bytes, and wants a new picture in %d or fewer", phone.received, most)
				}
			})
		})
	}
}
