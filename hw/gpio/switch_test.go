package gpio_test

import (
	"errors"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/keypress"
	"souschef/hw/sim"
)

func TestASwitchThatIsClosedAtTheStartReportsDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wire, start := newWire(), time.Now()
		wire.flipUnseen()
		buttons := watch(t, wire, gpio.Input{Line: wireLine, Kind: keypress.Switch})
		time.Sleep(50 * ms)
		wire.flip()
		if got, want := formatEvents(finish(t, buttons), start), "down@0 up@50"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestMergedChipsReportUntilOneFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		oven, store := gpio.Input{Name: "oven", Kind: keypress.Switch}, gpio.Input{Name: "store", Kind: keypress.Switch}
		first, second := sim.NewContacts([]gpio.Input{oven}, sim.ContactOptions{}), sim.NewContacts([]gpio.Input{store}, sim.ContactOptions{})
		merged := gpio.Merge(watch(t, first, oven), watch(t, second, store))
		for name, chip := range map[string]*sim.Contacts{"oven": first, "store": second} {
			must(t, chip.Press(0))
			if event := <-merged.Events(); event.Name != name || event.Action != hw.Down {
				t.Errorf("got %v, want a Down of %s", event, name)
			}
		}

		must(t, second.Close())
		if event, open := <-merged.Events(); open {
			t.Errorf("got %v after a chip failed", event)
		}
		if err := merged.Halt(); !errors.Is(err, os.ErrClosed) {
			t.Errorf("Halt gave %v, want the failure", err)
		}
		if err := first.Press(0); !errors.Is(err, os.ErrClosed) {
			t.Errorf("the other chip's lines were kept: %v", err)
		}
	})
}
