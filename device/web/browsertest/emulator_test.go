//go:build browser

package browsertest

import "testing"

func TestTheEmulatedBoxHasKeysAndSwitches(t *testing.T) {
	k := newKitchen(t, withSwitches)
	k.play(rushForTwo, start)
	p, table := k.newPhone("/box"), k.newPhone("/")

	p.tap("#switch-oven-1 button", "")
	p.see("#switch-oven-1 [aria-pressed=true]", "")
	table.see(`#board [value="oven-1"] .glass`, "")

	p.tap("#keys button", "OK")
	p.see(".lcd", "PAUSED")
	table.see("#dial", "Paused")

	k.play(timeUp)
	p.see("#buzzer", "sounding")
}
