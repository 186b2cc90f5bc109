//go:build browser

package browsertest

import "testing"

func TestAKeyShowsOnEveryPhone(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start)
	table, log := k.newPhone("/"), k.newPhone("/log")
	k.press("ok")
	table.see("#dial", "Paused")
	log.see("#entries", "Paused with")
}

func TestAnUpdateKeepsAHalfFilledForm(t *testing.T) {
	const count = `#office > form [name="n.coins"]`
	k := newKitchen(t)
	k.play(rushForTwo, start, timeUp)
	p := k.newPhone("/")
	p.chooseCoins(7)
	p.tap("#orders summary", "Several served")
	p.fill(count, "12")

	k.play(`{"move":"served","coins":5,"prestige":1}`, `{"move":"count","coins":3}`)
	p.catchUp()
	p.wantValue(count, "12")
	p.await("focused", count)
	p.see("#one-served label:has(:checked)", "7")
	p.see("#orders details[open]", "Several served")
}

func TestAHalfFilledFormFollowsItsPlayerUpThePage(t *testing.T) {
	const name = `#seat-2 [name="t.dish.name"]`
	k := newKitchen(t)
	k.play(alacarteForTwo)
	bob := k.newPhone("/")
	bob.tap("#seat-2 summary", "Bob")
	bob.tap("#seat-2 summary", "New tile")
	bob.fill(name, "Sou")

	k.play(`{"move":"pick","player":1,"dish":{"colour":"red","points":4,"heat":[3,5]}}`)
	bob.see("#seat-2 h2", "Bob")
	bob.wantValue(name, "Sou")
	bob.await("focused", name)
}

func TestASlowReplyKeepsTheNextChoice(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start)
	p := k.newPhone("/")
	p.tap("#glass-1a", "")
	release := k.delayNextPost()
	p.touch(`#board [value="oven-1"]`, "")
	p.touch("#glass-1b", "")
	release()
	p.await("idle")

	p.tap(`#board [value="oven-2"]`, "")
	p.see(`#board [value="oven-2"] .glass i`, "2")
	p.seeNo("#board label:has(:checked)")
}

func TestAPhonesMoveIsUndoneOnTheBox(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start)
	p := k.newPhone("/")
	p.tap("#office button", "Tip")
	p.see("#undo-bar", "Undo: A tip of 1")

	k.press("back")
	k.seeOnLCD("Undone")
	k.seeOnLCD("Tip +$1")
	p.see("#undo-bar", "Redo: A tip of 1")
}

func TestAStaleUndoIsRefused(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, tip)
	p := k.newPhone("/")
	p.ignoreErrors("status of 412")
	release := k.delayNextPost()
	p.touch("#undo-bar button", "Undo: A tip")
	k.play(`{"move":"buy"}`)
	before := k.revision()
	release()

	p.see("#message", "The game has moved on")
	k.wantMoves(before, 0)
}
