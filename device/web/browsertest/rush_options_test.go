//go:build browser

package browsertest

import (
	"slices"
	"testing"
)

func TestACleanUpIsReadOffTheTableAndChanged(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob"],"goal":{"orders":20,"coins":10,"prestige":8},"bonus_at":[2],"colours":{"seat1":"white","seat2":"blue"}}`, start, timeUp)
	ann, bob := newAuditor(k), k.newPhone("/")
	ann.fill(`#tally [name="n.coins"]`, "31")
	ann.fill(`#tally [name="n.prestige"]`, "3")
	ann.fill(`#tally [name="n.orders"]`, "5")
	ann.tap("#tally button", "Enter these totals")

	bob.seeNo("#orders")
	bob.tap("#entered summary", "Change")
	bob.fill(`#entered [name="n.coins"]`, "13")
	bob.tap("#entered details > form > button", "")
	ann.see("#preview", "Bob's blue glass unpaid")
	ann.audit("tallied")
	ann.tap("#preview button", "Pay wages")

	bob.see("#pieces", "Take 12 coins out of the office")
	bob.see("#pace", "Against its pace")
	ann.audit("pace and a bonus card to name")
	ann.tap("#card-bonus-1 button", "Long queue")
	bob.see("#cards", "turn up the next at once")
	if v := k.rush(); v.Orders != 5 || v.Coins != 1 || v.Prestige != 2 {
		t.Errorf("the round left %d orders, %d coins and %d prestige, want 5, 1 and 2", v.Orders, v.Coins, v.Prestige)
	}
}

func TestAnUnlikelyFigureIsQueriedAndNotRefused(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp)
	p, before := k.newPhone("/"), k.revision()
	p.await("answerQuestions", false, true)
	p.fill(`#tally [name="n.coins"]`, "20")
	p.fill(`#tally [name="n.prestige"]`, "33")
	p.fill(`#tally [name="n.orders"]`, "5")
	p.tap("#tally button", "Enter these totals")
	k.wantMoves(before, 0)
	p.tap("#tally button", "Enter these totals")
	p.see("#entered", "33")
	const question = "Prestige marker: really 33?"
	if asked := ask[[]string](p, "questions"); !slices.Equal(asked, []string{question, question}) {
		t.Errorf("two tries asked %q", asked)
	}
}

func TestATimerGameTakesOneTapAtEachCleanUp(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob"],"log":"timer","rounds":2}`, start, timeUp)
	a := newAuditor(k)
	a.see("#closing", "15 in wages")
	a.tap("#closing button", "Close the round")
	a.see("#dial", "Round 2 of 2")
	a.seeNo("#pace, progress")
	k.play(start, timeUp)
	a.see("#closing", "Did you win?")
	a.audit("the last question")
	a.tap("#closing button", "We lost")
	a.see("#verdict.lost", "Timer only")
	a.seeNo("#rounds, progress")
}

func TestAnEventIsEnteredOnceAndThenPickedInOneTap(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob"],"log":"timer","events":true}`)
	a := newAuditor(k)
	a.tap("#card-event summary", "Another card")
	a.fill(`#card-event [name="t.name"]`, "Strike")
	a.fill(`#card-event [name="s.round_s"]`, "3:30")
	a.fill(`#card-event [name="t.reminder"]`, "No tips")
	a.tap("#card-event button", "Use in this game")
	a.see("#card-event", "This round lasts 3:30")
	k.play(start, timeUp, settle)

	a.tap("#card-event button", "Strike")
	a.see("#card-event", "No tips")
	a.see("#dial", "3:30")

	other := k.newPhone("/")
	other.tap("#card-event summary", "Change")
	other.see("#card-event button", "Strike")
	a.open("/decks")
	a.audit("the remembered cards")
	a.tap("#deck-event a", "Strike")
	a.see("button", "Forget this card")
	a.audit("a remembered card")
	a.tap("button", "Forget this card")
	other.seeNo(`#card-event button[value*="Strike"]`)
}

func TestAPausedClockIsCorrected(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob","Christina","Di"],"colours":{"seat1":"white","seat2":"blue","seat3":"yellow","helpers":"black"}}`, start,
		`{"move":"place","glass":"3b","at":"oven-1"}`, `{"move":"place","glass":"1a","at":"oven-2"}`, `{"move":"place","glass":"h1","at":"sink-1"}`,
		`{"move":"place","glass":"2a","at":"waiter"}`, `{"move":"place","glass":"4a","at":"waiter"}`, pause)
	p := k.newPhone("/")
	p.see(`#board [value="oven-1"] .tint-yellow`, "Christina")
	p.tap("#office summary", "Correct the clock")
	p.fill(`[name="s.left_s"]`, "1:25")
	p.tap("#office button", "Correct the clock")
	p.see("#dial", "1:25")
}

func TestTheTableClockDoesNotHoldUpTheWages(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp, `{"move":"count","coins":20}`, `{"move":"served","coins":7,"prestige":1}`)
	p := k.newPhone("/")
	p.touch("#open-tablet", "")
	for _, part := range []string{"screen", "sound", "speech"} {
		p.see("#tablet-"+part+" p", "") // Each one moves the button when it appears.
	}
	p.tap("#tablet button", "Done")

	p.tap("#entered-0 summary", "Change")
	p.tap(`#entered-0 [name="n.prestige"][value="3"]`, "")
	p.see("#entered-0", "coins 7, prestige 3")
	p.tap("#preview button", "Pay wages")
	p.see("#dial", "Round 2")
}
