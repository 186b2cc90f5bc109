//go:build browser

package browsertest

import (
	"errors"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (p *phone) sit(name string) {
	p.t.Helper()
	p.tap("#seating label", name)
}

func (p *phone) serve(coins, prestige int) {
	p.t.Helper()
	p.chooseCoins(coins)
	p.choosePrestige(prestige)
}

// questions returns the text of each dialog that opens from now on. The phone accepts them all.
func (p *phone) questions() <-chan string {
	asked := make(chan string, 8)
	must(p.t, chromedp.Listen(p.ctx, func(event any) {
		if dialog, ok := event.(*page.EventJavascriptDialogOpening); ok {
			asked <- dialog.Message
		}
	}))
	return asked
}

func TestAMistakeAtTheCleanUpIsCorrectedInThreeTaps(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp)
	a, bob := newAuditor(k), k.newPhone("/")
	ann := a.phone
	ann.sit("Ann")
	bob.sit("Bob")
	ann.serve(17, 2)
	bob.serve(5, 1)
	bob.serve(6, 0)
	bob.tap("#one-unfinished button", "One unfinished")
	k.play(`{"move":"count","coins":4}`)
	ann.see("#entered-2", "1 unfinished")

	ann.taps = 0
	ann.tap("#entered-1 summary", "Change")
	ann.tap(`#entered-1 label:has([value="7"])`, "")
	ann.tap(`#entered-1 [name="n.prestige"][value="2"]`, "")
	bob.see("#entered-1", "coins 7, prestige 2")
	bob.see("#latest", "Ann changed")
	if sheet := k.rush().Sheet; ann.taps > 3 || sheet.Rewards != 18 || sheet.Served != 3 {
		t.Errorf("after %d taps the sheet is %+v, want 3 orders for 18 coins in 3 taps", ann.taps, sheet)
	}

	asked := bob.questions()
	bob.taps = 0
	bob.tap("#entered-2 .danger button", "Remove")
	ann.see("#orders", "2 served")
	if sheet := k.rush().Sheet; bob.taps+len(asked) > 3 || sheet.Rewards != 13 || sheet.Unfinished != 1 {
		t.Errorf("after %d taps the sheet is %+v, want 13 coins and 1 unfinished in 3 taps", bob.taps+len(asked), sheet)
	}

	ann.tap("#entered-count summary", "Change")
	ann.tap(`#entered-count [data-step="1"]`, "")
	ann.tap("#entered-count button", "Save")
	bob.see("#entered-count", "5 coins counted")
	ann.tap("#entered-1 summary", "Change")
	ann.tap("#entered-1 button", "Bob")
	bob.see("#entered-2", "coins 7, prestige 2")
	bob.seeNo("#entered-1")
	a.audit("the list")
}

func TestUndoKeepsToThePhonesOwnEntries(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp)
	ann, bob := k.newPhone("/"), k.newPhone("/")
	ann.ignoreErrors("status of 412")
	asked := ann.questions()
	ann.sit("Ann")
	bob.sit("Bob")
	ann.serve(17, 2)
	ann.tap("#undo-bar button", "Undo: ")
	ann.tap("#undo-bar button", "Redo: ")

	release := k.delayNextPost()
	ann.touch("#undo-bar button", "Undo: ")
	k.awaitDelayed()
	bob.serve(5, 1)
	release()
	ann.see("#message", "The game has moved on")
	if served := k.rush().Sheet.Served; served != 2 || len(asked) != 0 {
		t.Fatalf("%d orders stand after %d questions, want 2 and none", served, len(asked))
	}
	ann.see("#undo-bar a", "coins +17")
	bob.seeNo("#undo-bar a")

	ann.tap("#undo-bar button", "Undo Bob’s")
	bob.seeNo("#entered-2")
	if question := <-asked; !strings.Contains(question, "Bob entered") || !strings.Contains(question, "coins +5") {
		t.Errorf("the question does not say whose and what: %q", question)
	}
	ann.see("#undo-bar button", "Redo Bob’s")
	bob.tap("#undo-bar button", "Redo: ")

	ann.tap("#undo-bar a", "Remove mine")
	ann.tap("[data-corrects] button", "")
	ann.see("#entered-2", "coins 5")
	ann.seeNo("#entered-1")
	bob.see("#undo-bar button", "Undo Ann’s")
}

func (k *kitchen) awaitDelayed() {
	k.t.Helper()
	eventually(k.t, func() error {
		if k.networkFault.Load() != nil {
			return errors.New("no request has come")
		}
		return nil
	})
}

func TestAPhoneFollowsItsPlayer(t *testing.T) {
	const chosen = "#seating label:has(:checked)"
	k := newKitchen(t)
	k.play(rushForTwo)
	p := k.newPhone("/")
	p.sit("Ann")
	p.sit("Bob")
	p.open("/")
	p.see(chosen, "Bob")

	k.play(`{"game":"rush","players":["Cy","Di"]}`)
	p.see("#seating.unanswered", "Cy")
	p.seeNo(chosen)
	k.play(`{"game":"rush","players":["Bob","Cy"]}`, start, timeUp)
	p.see(chosen, "Bob")
	p.tap("#whose label", "Cy")
	p.serve(3, 0)
	p.serve(4, 0)
	p.see("#entered-2", "coins 3")
	p.see("#entered-1", "coins 4")
}

func TestASharedTabletMayNameThePlayerOfAnOrder(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp)
	p := k.newPhone("/")
	p.serve(3, 0)
	p.see("#entered-0", "coins 3")
	p.sit("All of us")
	p.tap("#whose label", "Bob")
	p.serve(4, 0)
	p.serve(5, 0)
	p.see("#entered-2", "coins 4")
	p.see("#entered-2", "coins 5")
	k.play(alacarteForTwo)
	p.see("#seating:has([value='0']:checked)", "")
	p.seeNo("#seating.unanswered")
}

func TestABellThatRangIsNotUndone(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob"],"round_s":10,"sand_s":5}`, start)
	a := newAuditor(k)
	a.see("#undo-bar a", "Add it in the log")
	a.seeNo("#undo-bar button")
	k.play(`{"move":"undo"}`)
	a.see("#time-is-up", "no time left")
	a.audit("no time left")
	a.tap("#time-is-up button", "End round")
	a.see("#orders", "")
}
