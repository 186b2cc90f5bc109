package console

import (
	"testing"
	"testing/synctest"

	"souschef/hw"
)

func TestLettersToggleSwitches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		box := newFakeBox()
		box.view.Switches = []hw.SwitchState{{Name: "oven-1"}, {Name: "oven-2", Closed: true}, {Name: "store-1"}}
		b := start(t, box)
		b.typeIn("acdde")
		if want := " a [x] oven-1  c [ ] oven-2  d [ ] store-1\n"; !b.shows(want) {
			t.Errorf("got\n%s\nwant it to have\n%s", b.terminal.picture(), want)
		}
	})
}

func TestSwitchesTakeNoKeystrokeThatIsInUse(t *testing.T) {
	crowded := keyBindings(make([]hw.SwitchState, 64))
	for keystroke, want := range keyBindings(nil) {
		if crowded[keystroke] != want {
			t.Errorf("a switch took %q", keystroke)
		}
	}
}
