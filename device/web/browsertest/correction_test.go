//go:build browser

package browsertest

import (
	"net/http"
	"net/http/httptest"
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
	a.see("#changes", "Put right on the table")
	a.audit("preview")
	a.tap(confirmCorrection, "")
	a.see("#entries", "")
	a.see("#to-do", "Changed")
	other.see("#corrected", "Changed")
	other.await("uncovered", "#dial", "#corrected")

	a.open("/")
	a.see("#to-do", "Changed")
	a.audit("chores")
	a.tap("#to-do button", "")
	a.open("/log")
	a.seeNo("#to-do")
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
	a.tap(confirmCorrection, "")
	a.tap("#add", "")
	a.tap("#correct form button", "Tip")
	a.tap(confirmCorrection, "")
	a.see("#entries", "")
	k.wantLog("start tip place time-up tip")
}

func TestDependentEditsTakeOneTapAndCountOnce(t *testing.T) {
	k := newKitchen(t)
	k.play(alacarteForTwo,
		`{"move":"pick","player":1,"dish":{"colour":"red","points":4,"heat":[3,5],"spices":{"lemon":1}}}`,
		`{"move":"pick","player":2,"dish":{"colour":"blue","points":2,"heat":[2,3],"spices":{"herbs":1}}}`,
		`{"move":"heat","player":1,"die":"3"}`)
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
	a.see("#entries", "")
	k.wantMoves(before, 2)
	k.wantLog("pick")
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
	k.Roster.Remember([]string{"Dee"})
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
	a.tap("#label button", "")
	a.see("#note", "<b>Rainy</b>")
	a.audit("stored")
	a.tap("#corrections a", "Undo")
	a.tap(confirmCorrection, "")
	a.see("h2", "won by Ann")
	k.wantMoves(before, 0)
}
