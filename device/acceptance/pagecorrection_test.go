package acceptance

import (
	"crypto/rand"
	"fmt"
	"html"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/randomgame"
)

var (
	formElement    = regexp.MustCompile(`(?s)<form .*?</form>`)
	inputTag       = regexp.MustCompile(`<input [^>]*?name="([^"]*)" value="([^"]*)"[^>]*>`)
	selectTag      = regexp.MustCompile(`<select name="([^"]*)"(.*?)</select>`)
	selectedOption = regexp.MustCompile(`<option value="([^"]*)" selected`)
	olderLink      = regexp.MustCompile(`id="older" href="([^"]*)"`)
	firstAnswer    = regexp.MustCompile(`id="slip".*?href="([^"]*)"`)
	undoLink       = regexp.MustCompile(`href="([^"]*)">Undo<`)
)

// formWith returns what a browser would send for the first form that holds a text, or nil.
func formWith(page, text string) url.Values {
	form := formAsDrawn(page, text)
	form.Del("question") // The scripts ask it, and leave it out.
	return form
}

// formAsDrawn is formWith for a browser whose scripts have not loaded.
func formAsDrawn(page, text string) url.Values {
	for _, form := range formElement.FindAllString(page, -1) {
		if !strings.Contains(form, text) {
			continue
		}
		values := url.Values{}
		for _, input := range inputTag.FindAllStringSubmatch(form, -1) {
			if isTick := strings.Contains(input[0], `"radio"`) || strings.Contains(input[0], `"checkbox"`); !isTick || strings.Contains(input[0], " checked") {
				values.Add(input[1], html.UnescapeString(input[2]))
			}
		}
		for _, list := range selectTag.FindAllStringSubmatch(form, -1) {
			if chosen := selectedOption.FindStringSubmatch(list[2]); chosen != nil {
				values.Add(list[1], html.UnescapeString(chosen[1]))
			}
		}
		return values
	}
	return nil
}

func (r *rig) open(path string) string {
	r.t.Helper()
	return r.must(http.MethodGet, html.UnescapeString(path), "")
}

func (r *rig) wantInView(path string, texts ...string) {
	r.t.Helper()
	page := r.open(path)
	for _, text := range texts {
		if !strings.Contains(page, text) {
			r.t.Errorf("%s lacks %q:\n%s", path, text, page[max(strings.Index(page, "<main>"), 0):])
		}
	}
}

// typeInto fills in the form that corrects an entry, and returns the address of the preview.
func (r *rig) typeInto(id string, entry int, typed url.Values) string {
	r.t.Helper()
	form := formWith(r.open(fmt.Sprintf("/correct?id=%s&entry=%d", id, entry)), `action="/correct"`)
	maps.Copy(form, typed)
	return "/correct?" + form.Encode()
}

// previewed returns the form that confirms a preview. If asked, it says that only the entry was wrong.
func (r *rig) previewed(path string) url.Values {
	r.t.Helper()
	page := r.open(path)
	if answer := firstAnswer.FindStringSubmatch(page); answer != nil {
		page = r.open(answer[1])
	}
	form := formWith(page, "data-corrects")
	if form == nil {
		r.t.Fatalf("%s has nothing to confirm:\n%s", path, page)
	}
	return form
}

func (r *rig) confirm(form url.Values, key string, headers ...string) (status int, reply string) {
	sent := r.request(http.MethodPost, "/page/correct", form.Encode(), append(headers, "Content-Type", formType, "Idempotency-Key", key)...)
	return sent.Code, sent.Body.String()
}

func (r *rig) confirmPreview(path string) {
	r.t.Helper()
	form := r.previewed(path)
	if status, reply := r.confirm(form, rand.Text()); status != http.StatusOK {
		r.t.Fatalf("%s returned %d %s", path, status, reply)
	}
}

// newRigAtCleanUp returns a box at a clean-up whose entries 3 and 4 are served orders, and the
// game's ID.
func newRigAtCleanUp(t *testing.T) (*rig, string) {
	r := newRig(t, withPairing(lanAddress))
	r.pair()
	r.post(`{"game":"rush","players":["Red","Blue"],"rounds":1,"goal":{"orders":1,"coins":0,"prestige":5}}`, `{"move":"start"}`, `{"move":"time-up"}`,
		`{"move":"served","coins":37,"prestige":2}`, `{"move":"served","coins":21,"prestige":1}`)
	return r, r.Table.Snapshot().ID
}

func TestAnUntouchedFormSendsItsEntryBack(t *testing.T) {
	t.Parallel()
	const seeds, moves = 3, 60
	for _, rules := range games.All.Rules() {
		t.Run(rules.Name(), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, withPairing(lanAddress))
				r.pair()
				site := r.site()
				for seed := range seeds {
					dice := randomgame.NewGenerator(seed)
					if _, err := r.Table.Begin(dice.Setup(rules)); err != nil {
						t.Fatal(err)
					}
					for n := 0; n < moves && !r.Table.Snapshot().Over; n++ {
						if _, refused := r.Table.Submit(table.Request{Move: dice.Move(r.Table.Snapshot().State)}); refused != nil {
							continue
						}
						r.wantWhole(site, "/correct?end&id="+r.Table.Snapshot().ID)
					}
					now := r.Table.Snapshot()
					r.wantInView(r.typeInto(now.ID, 0, nil), "says already")
					for entry := range now.Log.All() {
						path := fmt.Sprintf("/correct?id=%s&entry=%d", now.ID, entry.Number)
						r.wantWhole(site, path)
						r.wantWhole(site, path+"&remove")
						own, _, _ := strings.Cut(r.open(path), `id="others"`)
						form := formWith(own, `action="/correct"`)
						if form == nil {
							continue
						}
						want := regexp.MustCompile("says already")
						if form.Has("C.broken") || form.Has("C.unpaid") { // Ticks come back in the form's order.
							want = regexp.MustCompile("says already|Nothing else changes")
						}
						if !want.MatchString(r.open("/correct?" + form.Encode())) {
							t.Errorf("%v came back as %v", entry.Move, form)
						}
					}
				}
			})
		})
	}
}

func TestAStaleScreenCorrectsNoOtherEntry(t *testing.T) {
	t.Parallel()
	for name, meanwhile := range map[string][]string{
		"changed":        {`{"move":"amend","entry":3,"to":{"move":"served","coins":9,"prestige":2}}`},
		"removed":        {`{"move":"strike","entry":3}`},
		"undone":         {`{"move":"undo"}`, `{"move":"undo"}`, `{"move":"served","coins":37,"prestige":2}`},
		"since followed": {`{"move":"settle"}`},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, id := newRigAtCleanUp(t)
				typed := r.typeInto(id, 3, url.Values{"n.prestige": {"9"}})
				form := r.previewed(typed)
				r.post(meanwhile...)
				before := r.Table.Snapshot().Revision
				if status, reply := r.confirm(form, "key"); status != http.StatusPreconditionFailed || r.Table.Snapshot().Revision != before {
					t.Errorf("got %d %s", status, reply)
				}
				if name != "since followed" && formWith(r.open(typed), "data-corrects") != nil {
					t.Error("the old form still leads to a preview")
				}
			})
		})
	}
}

func TestAScreenOfAnEarlierGameLeavesTheTableAlone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, id := newRigAtCleanUp(t)
		removal, addition := r.previewed("/correct?entry=3&remove&id="+id), r.previewed("/correct?end&t.move=tip&id="+id)
		r.post(`{"game":"rush","players":["Cy"]}`, `{"move":"start"}`, `{"move":"time-up"}`, `{"move":"served","coins":37,"prestige":2}`)
		before := r.Table.Snapshot().Revision
		r.confirm(removal, "one")
		if status, _ := r.confirm(addition, "two"); status == http.StatusOK || r.Table.Snapshot().Revision != before {
			t.Errorf("the addition returned %d, and the table made %d moves", status, r.Table.Snapshot().Revision-before)
		}
	})
}

func TestACorrectionNamesItsSeatAndSurvivesAnotherOrder(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, id := newRigAtCleanUp(t)
		form := r.previewed(r.typeInto(id, 3, url.Values{"n.coins": {"36"}}))
		r.post(`{"move":"served","coins":1,"prestige":0}`)
		if status, reply := r.confirm(form, "key", "Cookie", "seat="+id+".2"); !strings.HasPrefix(reply, "Blue changed") {
			t.Errorf("got %d %s", status, reply)
		}
		synctest.Wait()
		r.pullPlug()
		before := r.Table.Snapshot().Revision
		if status, reply := r.confirm(form, "key"); status != http.StatusOK || r.Table.Snapshot().Revision != before {
			t.Errorf("a retry after a restart returned %d %s, or counted", status, reply)
		}
	})
}

func TestAnOrderIsGivenToAnotherPlayer(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, id := newRigAtCleanUp(t)
		r.wantInView("/correct?entry=3&id="+id, `name="n.player" value="2"`)
		r.confirmPreview(r.typeInto(id, 3, url.Values{"n.player": {"2"}}))
		if entry, err := r.Table.Snapshot().Log.Find(3); err != nil || entry.Move.Int("player") != 2 {
			t.Errorf("the entry is %v: %v", entry.Move, err)
		}
	})
}

func TestEverythingFollowsACorrectedVerdict(t *testing.T) {
	t.Parallel()
	for _, stored := range []bool{false, true} {
		t.Run(fmt.Sprint("stored=", stored), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, id := newRigAtCleanUp(t)
				r.post(`{"move":"settle"}`)
				if stored {
					r.post(`{"game":"rush","players":["Cy"]}`)
				}
				synctest.Wait()
				onTable := r.Table.Snapshot()
				r.must(http.MethodPost, "/page/history/label", "t.date=2024-02-29T19:30&t.note=Rainy&t.id="+id, "Content-Type", formType)
				lost := r.open("/statistics")
				r.wantInView("/history.csv", ",false,")

				r.confirmPreview(r.typeInto(id, 3, url.Values{"n.prestige": {"43"}}))
				r.confirmPreview(r.typeInto(id, 0, url.Values{"T.players": {"Red", "Green"}}))
				r.wantInView("/game?id="+id, "won", "Green", "44", "2024-02-29 19:30", "Rainy")
				r.wantInView("/history.csv", "Green", ",true,", "2024-02-29")
				r.wantInView("/game.jsonl?id="+id, `"prestige":43`)
				if r.open("/statistics") == lost {
					t.Error("the statistics are as they were")
				}
				if stored && r.Table.Snapshot().Revision != onTable.Revision {
					t.Error("the table was disturbed")
				}

				for range 2 {
					r.confirmPreview(undoLink.FindStringSubmatch(r.open("/game?id=" + id))[1])
				}
				r.wantInView("/history.csv", "Blue", ",false,")
				if r.open("/statistics") != lost {
					t.Error("the statistics did not follow the undos")
				}
			})
		})
	}
}

func TestAnEarlierCorrectionIsTakenBackWithoutTheMovesSince(t *testing.T) {
	t.Parallel()
	for _, correction := range []string{
		`{"move":"strike","entry":3}`, `{"move":"strike","entry":4}`,
		`{"move":"amend","entry":3,"to":{"move":"tip"}}`, `{"move":"insert","before":3,"add":{"move":"tip"}}`,
		`{"move":"amend","entry":0,"to":{"game":"rush","players":["Cy","Di"]}}`,
	} {
		synctest.Test(t, func(t *testing.T) {
			const later = `{"move":"served","coins":1,"prestige":1}`
			r, _ := newRigAtCleanUp(t)
			r.post(later)
			want := r.toJSON(r.Table.Snapshot().View)
			r.post(`{"move":"undo"}`, correction, later)
			r.confirmPreview(undoLink.FindStringSubmatch(r.open("/log"))[1])
			if got := r.toJSON(r.Table.Snapshot().View); got != want {
				t.Errorf("%s:\n got %s\nwant %s", correction, got, want)
			}
		})
	}
}

func TestTheLogIsPagedAndOutlastsAResume(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, id := newRigAtCleanUp(t)
		for range 40 {
			r.post(`{"move":"tip"}`)
		}
		r.post(`{"game":"rush","players":["Cy"]}`)
		synctest.Wait()
		r.must(http.MethodPost, "/page/history/resume", "t.id="+id, "Content-Type", formType)
		first := r.open("/log")
		if lines := strings.Count(first, `class="said"`); lines != 30 {
			t.Fatalf("the first page has %d lines", lines)
		}
		r.wantInView(olderLink.FindStringSubmatch(first)[1], "37", "The set-up")
	})
}

func TestTheCorrectionViewExplainsWarningsAndRefusals(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, id := newRigAtCleanUp(t)
		r.wantInView(r.typeInto(id, 3, url.Values{"n.coins": {"4000"}}), `class="error"`, "Coins", `value="4000"`)
		for _, query := range []string{"entry=99", "entry=x", "entry=0&remove", "before=0", "undo=1", "entry=3&settled=%7B"} {
			r.wantInView("/correct?id="+id+"&"+query, `class="error"`)
		}
		r.wantInView("/correct?entry=3&id=none", `class="error"`)
		for _, back := range []string{"//localhost", "/%5Clocalhost", "http://localhost/"} {
			r.wantInView("/correct?entry=3&id="+id+"&back="+back, `href="/log">Cancel`)
		}
		if reply := r.request(http.MethodPost, "/page/history/label", "t.date=2023-02-29T10:00&t.id="+id, "Content-Type", formType); reply.Code != http.StatusBadRequest {
			t.Errorf("an impossible date returned %d", reply.Code)
		}

		r.post(`{"game":"rush","players":["Cy"]}`)
		r.wantInView("/correct?end&t.move=start&id="+r.Table.Snapshot().ID, "The clock starts")
	})
}

func TestAPreviewNeverChangesALineToTheSameWords(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"alacarte","players":["Red","Blue"],"log":"score"}`, `{"move":"score","player":1,"colour":"red","points":3,"star":true}`)
		starless := r.typeInto(r.Table.Snapshot().ID, 1, url.Values{"b.star": {"false"}})
		r.wantInView(starless, "Correct “Red serves the red dish, for 3 points”</p>")

		r.post(`{"game":"rush","players":["Red","Blue"]}`, `{"move":"start"}`, `{"move":"time-up"}`, `{"move":"count","coins":12}`, `{"move":"settle","unpaid":["1a"]}`)
		page := r.open(r.typeInto(r.Table.Snapshot().ID, 3, url.Values{"n.coins": {"15"}, "slip": {"typing"}}))
		if formWith(page, "data-corrects") == nil {
			t.Fatalf("there is no preview:\n%s", page)
		}
		for _, change := range regexp.MustCompile(`“([^”]*)” to “([^”]*)”`).FindAllStringSubmatch(page, -1) {
			if change[1] == change[2] {
				t.Errorf("the preview changes %s", change[0])
			}
		}
	})
}

func TestTheWagesAreNotPaidAgainBesideACorrection(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		round := []string{`{"move":"start"}`, `{"move":"time-up"}`, `{"move":"tally","coins":13,"prestige":4,"orders":3}`, `{"move":"settle"}`}
		wantCard := func(when string, want bool) {
			t.Helper()
			if shown := strings.Contains(r.open("/"), `id="pieces"`); shown != want {
				t.Errorf("%s, the wages' card is shown: %t", when, shown)
			}
		}
		r.post(`{"game":"rush","players":["Red","Blue"]}`)
		r.post(round...)
		wantCard("after the wages", true)
		r.confirmPreview(r.typeInto(r.Table.Snapshot().ID, 3, url.Values{"n.coins": {"31"}}))
		wantCard("after the correction", false)
		r.post(`{"move":"undo"}`)
		wantCard("after its undo", false)
		r.wantInView("/", "Put 3 coins back")
		r.post(`{"move":"redo"}`)
		r.post(round...)
		wantCard("after the next wages", true)
	})
}

func TestTheAPIPutsAPreviewAndItsRefusalsInWords(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, _ := newRigAtCleanUp(t)
		const removal = `{"move":"strike","entry":3}`
		for _, tt := range []struct{ route, body, want string }{
			{"corrections/preview", `{"edit":{"move":"strike","entry":2}}`, `"changes":["Also remove`},
			{"corrections/preview", `{"edit":{"move":"amend","entry":3,"to":{"move":"undo"}}}`, "use one of"},
			{"moves", `{"move":"correct","edits":[` + removal + `],"pieces":{"coins":"x"}}`, "must be a whole number"},
		} {
			if reply := r.request(http.MethodPost, "/api/v1/"+tt.route, tt.body).Body.String(); !strings.Contains(reply, tt.want) {
				t.Errorf("%s returned %s", tt.body, reply)
			}
		}
	})
}
