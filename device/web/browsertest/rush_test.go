//go:build browser

package browsertest

import (
	"fmt"
	"testing"

	"souschef/game/rush"
)

func (k *kitchen) rush() rush.View {
	view, _ := k.Table.Snapshot().View.(rush.View)
	return view
}

func (p *phone) chooseCoins(coins int) {
	p.t.Helper()
	p.tap(fmt.Sprintf(`#one-served label:has([value="%d"])`, coins), "")
}

func (p *phone) choosePrestige(prestige int) {
	p.t.Helper()
	p.tap(fmt.Sprintf(`#one-served button[value="%d"]`, prestige), "")
}

func TestKitchenRushFromTwoPhones(t *testing.T) {
	k := newKitchen(t)
	ann, bob := k.newPhone("/"), k.newPhone("/")
	ann.tap("#welcome a", "New game")
	ann.tap("#options summary", "")
	ann.fill(`[name="n.rounds"]`, "2")
	ann.tap("button.primary", "Play")

	bob.tap("#dial button", "Start round")
	ann.see("#dial", "Cook!")
	ann.taps = 0
	ann.tap("#glass-1a", "")
	ann.tap(`#board [value="oven-1"]`, "")
	bob.see(`#board [value="oven-1"] .glass`, "P1")
	if ann.taps != 2 {
		t.Errorf("a placement took %d taps, want 2", ann.taps)
	}
	bob.tap("#glass-2a", "")
	bob.tap(`#board [value="sink-1"]`, "")
	ann.see(`#board [value="sink-1"] .glass`, "P2")

	cleanUp := func() {
		bob.tap("button", "End round now")
		ann.chooseCoins(9)
		bob.chooseCoins(8)
		ann.choosePrestige(2)
		bob.choosePrestige(1)
		ann.see("#orders", "2 served")
		ann.tap("#preview button", "Pay wages")
	}
	cleanUp()
	bob.see("#last", "Round 1, coin by coin")
	ann.tap("#dial button", "Start round")
	cleanUp()

	ann.see("#verdict.won", "Won")
	bob.see("#verdict.won", "Won")
	// They start with 1 coin. Each round earns 17 coins, and five glasses cost 15.
	if v := k.rush(); v.Orders != 4 || v.Coins != 5 || v.Prestige != 6 {
		t.Errorf("the game ended with %d orders, %d coins and %d prestige, want 4, 5 and 6", v.Orders, v.Coins, v.Prestige)
	}
}

func TestTakingBackNeedsAGlass(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, `{"move":"place","glass":"1a","at":"oven-1"}`)
	p := k.newPhone("/")
	p.tap("#board button", "Take back")
	p.see("#message", "Tap the glass first")
	p.tap("#glass-1a", "")
	p.tap("#board button", "Take back")
	p.seeNo(".board .glass")
}

func TestFourPlayersCleanUpInTenTapsEach(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob","Cy","Di"]}`, start, timeUp)
	phones := []*phone{k.newPhone("/"), k.newPhone("/"), k.newPhone("/"), k.newPhone("/")}

	// Everyone served three orders and left one, and all are in mid-entry at once.
	for range 3 {
		for seat, p := range phones {
			p.chooseCoins(4 + seat)
		}
		for _, p := range phones {
			p.choosePrestige(1)
		}
	}
	for _, p := range phones {
		p.tap("#one-unfinished button", "One unfinished")
	}
	phones[0].fill(`#office > form [name="n.coins"]`, "5")
	phones[0].taps++ // The digit.
	phones[0].tap("#office button", "Count coins")
	phones[1].tap("#preview button", "Pay wages")

	for seat, p := range phones {
		p.see("#dial", "Round 2 of 4")
		if p.taps > 10 {
			t.Errorf("seat %d took %d taps, want at most 10", seat+1, p.taps)
		}
	}
	const coins = 5 + 3*(4+5+6+7) - 9*3
	if v := k.rush(); v.Orders != 12 || v.Coins != coins || v.Prestige != 8 {
		t.Errorf("the round left %d orders, %d coins and %d prestige, want 12, %d and 8", v.Orders, v.Coins, v.Prestige, coins)
	}
}
