//go:build browser

package browsertest

import "testing"

func TestAGameOfEachKindInWebKit(t *testing.T) {
	k := newKitchen(t)
	k.stock(book)
	w := k.newWebKit()
	playKitchenRush(k, w)
	playALaCarte(k, w)
}

func playKitchenRush(k *kitchen, w *webKit) {
	k.play(`{"game":"rush","players":["Ann","Bob"],"rounds":1,"round_s":600}`)
	w.open("/")
	w.tap("#dial button", "Start round")
	w.see("#dial", "Cook!")
	w.see("[role=timer]", "9:")
	w.tap("#glass-1a", "")
	w.tap(`#board [value="oven-1"]`, "")
	w.see(`#board [value="oven-1"] .glass`, "Ann")

	reconnect := k.cutOff()
	w.see(".unconfirmed #offline", "unconfirmed")
	k.play(timeUp)
	reconnect()

	w.tap(`#one-served label:has([value="17"])`, "")
	w.tap(`#one-served button[value="2"]`, "")
	w.see("#orders", "1 served")
	w.tap("#preview button", "Pay wages")
	w.see("#verdict.won", "Won")
	// They start with 1 coin, and five glasses cost 15.
	if v := k.rush(); v.Orders != 1 || v.Coins != 3 || v.Prestige != 2 {
		k.t.Errorf("the game ended with %d orders, %d coins and %d prestige, want 1, 3 and 2", v.Orders, v.Coins, v.Prestige)
	}
}

func playALaCarte(k *kitchen, w *webKit) {
	k.play(alacarteForTwo)
	w.tap("#seat-1 .tiles button", "Soup")
	w.tap("#seat-2 .tiles button", "Stew")
	w.tap("#seat-1 .die button", "2")
	w.tap("#seat-1 .shakers button", "Paprika")
	w.tap("#seat-1 button.primary", "Shake")
	w.see("#stove-1", "2 points ★")
	w.tap("#seat-1 button", "No dish left")
	w.see("#verdict", "Ann")
}
