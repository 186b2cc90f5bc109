//go:build browser

package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	confirmCorrection = "form[data-corrects] button"
	seeChanges        = "#correct > form button.primary"
	logEntry          = "#entries .rows > a"
)

// wantLog checks the names of the moves in the current game's log.
func (k *kitchen) wantLog(want string) {
	k.t.Helper()
	var names []string
	for entry := range k.Table.Snapshot().Log.All() {
		names = append(names, entry.Move.Name())
	}
	if got := strings.Join(names, " "); got != want {
		k.t.Errorf("the log is %q, want %q", got, want)
	}
}

func TestAMistypedOrderIsCorrectedAndEveryPhoneIsTold(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp, `{"move":"served","coins":27,"prestige":2}`, `{"move":"served","coins":1,"prestige":1}`, settle, start)
	a, other := newAuditor(k), k.newPhone("/")
	a.open("/log")
	a.audit("log")
	a.tap(logEntry, "27")
	a.wantValue(`#correct > form [name="n.coins"]`, "27")
	a.audit("form")
	a.tap(seeChanges, "")
	a.see(".error", "says already")
	a.fill(`#correct > form [name="n.coins"]`, "2")
	a.tap(seeChanges, "")
	a.tap("#slip a", "The table too")
	a.see("#changes", "What changes")
	a.seeNo("#changes .chore")
	a.audit("preview")
	a.tap(confirmCorrection, "")
	a.see("#corrected", "Changed")
	a.see("#chores", "office")
	other.see("#corrected", "Changed")
	other.await("uncovered", "#dial", "#corrected")

	a.open("/log")
	a.seeNo("#corrected")
	a.tap("#corrections summary", "")
	a.tap("#corrections a", "Undo")
	a.tap(confirmCorrection, "")
	a.see(logEntry, "27")
	other.see("#corrected", "Undone")
}

func TestAPlacementIsChangedAndAnotherAdded(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, `{"move":"place","at":"sink-1"}`, timeUp)
	a := newAuditor(k)
	a.open("/log")
	a.tap(logEntry, "ink")
	a.tap(`#correct > form label[id$="glass-2a"]`, "")
	a.tap(`#correct > form label[id$="at-oven-1"]`, "")
	a.tap(seeChanges, "")
	a.tap(confirmCorrection, "")
	a.tap(logEntry, "Bob's glass 1")
	a.tap("#correct a", "Add one before")
	a.audit("adding")
	a.tap("#correct form button", "Tip")
	a.tap("#slip a", "Only the entry")
	a.tap(confirmCorrection, "")
	a.see("#corrected", "Added")
	a.open("/log")
	a.tap("#add", "")
	a.tap("#correct form button", "Tip")
	a.tap(confirmCorrection, "")
	a.see("#entries", "")
	k.wantLog("start tip place time-up tip")
}

func TestDependentEditsTakeOneTapAndCountOnce(t *testing.T) {
	k := newKitchen(t)
	k.play(alacarteForTwo,
		`{"move":"pick","player":1,"dish":{"colour":"red","points":4,"heat":[1,2],"spices":{"lemon":1}}}`,
		`{"move":"pick","player":2,"dish":{"colour":"blue","points":2,"heat":[2,3],"spices":{"herbs":1}}}`,
		`{"move":"heat","player":1,"die":"3"}`, `{"move":"bin","player":1}`)
	a := newAuditor(k)
	a.open("/log")
	a.tap(logEntry, "Ann picks")
	a.fill(`#correct > form [name="N.dish.heat"]`, "6")
	a.tap(seeChanges, "")
	a.see(".error", "")
	a.wantValue(`#correct > form [name="N.dish.heat"]`, "6")
	a.audit("refused")
	a.tap("#correct a", "Remove it")
	a.see("#changes", "Also remove")
	a.audit("dependent edits")

	before := k.revision()
	a.ignoreErrors("status of 503")
	k.onNextPost(func(w http.ResponseWriter, r *http.Request, box http.Handler) {
		box.ServeHTTP(httptest.NewRecorder(), r)
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	a.tap(confirmCorrection, "")
	a.see("#corrected", "Removed")
	k.wantMoves(before, 1)
	k.wantLog("pick heat")
}

func TestAPreviewThatIsOutOfDateIsDrawnAgain(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp, `{"move":"served","coins":17,"prestige":2}`)
	p := k.newPhone("/correct?entry=3&remove&id=" + k.Table.Snapshot().ID)
	p.ignoreErrors("status of 412")
	k.play(`{"move":"amend","entry":3,"to":{"move":"served","coins":9,"prestige":2}}`)
	p.tap(confirmCorrection, "")
	p.see("#message", "look again")
	p.see("#changes .entry", "9")
	k.wantLog("start time-up served")
}

func TestAStoredGameIsCorrectedFromItsPage(t *testing.T) {
	k := newKitchen(t)
	k.playEvening()
	k.Roster.Remember(k.Roster.Seat([]string{"Dee"}))
	before := k.revision()
	a := newAuditor(k)
	a.open("/game?id=2")
	a.tap("main a", "Correct players")
	a.see("#correct", "")
	a.await("connected") // The suggestion is filled in by a script.
	a.await("choose", "#correct select", "Dee")
	a.audit("set-up")
	a.tap(seeChanges, "")
	a.see("#changes", "Seat 1: Ann → Dee")
	a.tap(confirmCorrection, "")
	a.see("h2", "won by Dee")

	a.tap("#label summary", "")
	a.fill(`[name="t.note"]`, "<b>Rainy</b>")
	a.tap("#label button", "Save")
	a.see("#note", "<b>Rainy</b>")
	a.audit("stored")
	a.tap("#corrections a", "Undo")
	a.tap(confirmCorrection, "")
	a.see("h2", "won by Ann")
	k.wantMoves(before, 0)
}

const (
	annsSlowDish = `{"move":"pick","player":1,"dish":{"colour":"green","points":4,"heat":[6,7],"spices":{"lemon":2}}}`
	bobsSlowDish = `{"move":"pick","player":2,"dish":{"colour":"blue","points":2,"heat":[6,7],"spices":{"herbs":2}}}`
)

func rollOf(seat, die int) string {
	return fmt.Sprintf(`{"move":"heat","player":%d,"die":"%d"}`, seat, die)
}

// openEntry opens the form of an entry of the game in play.
func (p *phone) openEntry(k *kitchen, number int) {
	p.t.Helper()
	p.open(fmt.Sprintf("/correct?id=%s&entry=%d", k.Table.Snapshot().ID, number))
}

// wantSeats checks whose each move in the current game's log is.
func (k *kitchen) wantSeats(want ...int) {
	k.t.Helper()
	var seats []int
	for entry := range k.Table.Snapshot().Log.All() {
		seats = append(seats, entry.Move.Int("player"))
	}
	if !slices.Equal(seats, want) {
		k.t.Errorf("the moves are by %v, want %v", seats, want)
	}
}

// auditAndKeep audits a view, and saves a picture of it if -screenshots is set.
func (a auditor) auditAndKeep(name string) {
	a.t.Helper()
	a.audit(name)
	if *screenshots != "" {
		a.setColourScheme("light")
		must(a.t, os.WriteFile(filepath.Join(*screenshots, "correction-"+name+".png"), a.screenshot(true), 0o600))
	}
}

func TestCorrectingAnEarlierTallyMovesTheLaterOne(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob","Cy"]}`, start, timeUp, `{"move":"tally","coins":13,"prestige":4,"orders":5}`, settle,
		start, timeUp, `{"move":"tally","coins":44,"prestige":4,"orders":5}`, settle)
	a := newAuditor(k)
	a.openEntry(k, 3)
	a.fill(`#correct > form [name="n.coins"]`, "31")
	a.tap(seeChanges, "")
	a.see("#slip", "Was only the entry wrong")
	a.seeNo(confirmCorrection)
	a.auditAndKeep("question")
	a.tap("#slip a", "The table too")
	a.see("#changes", "coins 53, prestige 7")
	a.auditAndKeep("preview")
	a.tap(confirmCorrection, "")
	a.see("#corrected", "Changed")
	a.open("/log")
	a.see(logEntry, "leaving coins 32 and prestige 7")
}

func TestCorrectingADishKeepsTheRivalsMoves(t *testing.T) {
	k := newKitchen(t)
	k.play(alacarteForTwo, `{"move":"pick","player":1,"dish":{"colour":"red","points":4,"heat":[2,3],"spices":{"lemon":2}}}`, bobsSlowDish,
		rollOf(1, 3), `{"move":"shake","player":1,"grains":{"lemon":1}}`, rollOf(1, 1), `{"move":"bin","player":1}`, annsSlowDish, rollOf(2, 2))
	p := k.newPhone("/")
	p.openEntry(k, 4)
	p.see("#correct > form legend", "What fell")
	p.openEntry(k, 1)
	p.fill(`#correct > form [id$="heat1-input"]`, "5")
	p.tap(seeChanges, "")
	p.see("#changes li:first-child", "Also remove “Ann bins")
	p.tap(confirmCorrection, "")
	p.see("#corrected", "Changed")
	k.wantLog("pick pick heat shake heat heat")
}

func TestRemoveMineKeepsTheNextTurn(t *testing.T) {
	k := newKitchen(t)
	k.play(alacarteForTwo, annsSlowDish, bobsSlowDish, rollOf(1, 1), rollOf(1, 1))
	p := k.newPhone("/")
	p.tap(`button[name="t.die"][value="2"]`, "")
	p.see("main", "heats by 2")
	k.play(rollOf(2, 3))
	p.tap("main a", "Remove mine")
	p.tap(confirmCorrection, "")
	p.see("#corrected", "Removed")
	k.wantSeats(1, 2, 1, 1, 2)
}

func TestAForgottenRollIsAdded(t *testing.T) {
	for name, later := range map[string][]string{
		"after End turn":             {`{"move":"end","player":1}`, rollOf(2, 2)},
		"with the next one mistaken": {rollOf(1, 2)},
	} {
		t.Run(name, func(t *testing.T) {
			k := newKitchen(t)
			k.play(append([]string{alacarteForTwo, annsSlowDish, bobsSlowDish, rollOf(1, 1), rollOf(1, 1)}, later...)...)
			a := newAuditor(k)
			a.openEntry(k, 5)
			a.tap("#correct a", "Add one before")
			a.tap("#correct form button", "Roll: 3")
			if len(later) == 1 {
				a.see("#slip", "wrong cook")
				a.auditAndKeep("cooks")
				a.tap("#slip a", "Yes")
			}
			a.tap(confirmCorrection, "")
			a.see("#corrected", "Added")
			k.wantLog("pick pick heat heat heat heat")
			k.wantSeats(1, 2, 1, 1, 1, 2)
		})
	}
}

func TestARollIsGivenToAnotherCook(t *testing.T) {
	k := newKitchen(t)
	k.play(alacarteForTwo, annsSlowDish, bobsSlowDish, rollOf(1, 1))
	a := newAuditor(k)
	a.openEntry(k, 3)
	a.tap("#correct a", "Bob did this")
	a.tap(confirmCorrection, "")
	a.see("#corrected", "Changed")
	k.wantSeats(1, 2, 2)

	a.openEntry(k, 3)
	a.seeNo(`[name="n.spoons"], [name=settled][value*=as_played]`)
	a.tap("#others summary", "something else")
	a.see("#others h3", "Ann")
	a.auditAndKeep("others")
}
