package box

import (
	"errors"
	"os"
	"testing"
	"testing/synctest"

	"souschef/device/internal/config"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/sim"
)

var errNoChip = errors.New("no GPIO chip")

// claims hands out emulated lines, by the name of the first input of each set.
type claims map[string]*sim.Contacts

func (c claims) claim(chip string, inputs []gpio.Input) (gpio.Lines, error) {
	if chip == "missing" {
		return nil, errNoChip
	}
	c[inputs[0].Name] = sim.NewContacts(inputs, sim.ContactOptions{})
	return c[inputs[0].Name], nil
}

func TestSwitchesOfEveryChipShareTheStreamOfTheKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, sets := config.Default(), claims{}
		c.Switches.Fitted = []config.Switch{{Space: "a-1", Chip: "x", Pin: 5}, {Space: "b-1", Pin: 5}, {Space: "a-2", Chip: "x", Pin: 6}}
		buttons, err := openButtons(c, sets.claim)
		if err != nil {
			t.Fatal(err)
		}
		for _, press := range []struct {
			set  string
			line int
			want string
		}{{"a-1", 6, "a-2"}, {"b-1", 5, "b-1"}, {"a-1", 5, "a-1"}, {"minus", 23, "ok"}} {
			if err := sets[press.set].Press(press.line); err != nil {
				t.Fatal(err)
			}
			if event := <-buttons.Events(); event.Name != press.want || event.Action != hw.Down {
				t.Errorf("got %v, want a Down of %s", event, press.want)
			}
		}
		if err := buttons.Halt(); err != nil {
			t.Error(err)
		}
	})
}

func TestAMissingChipGivesTheKeysBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, sets := config.Default(), claims{}
		c.Switches.Fitted = []config.Switch{{Space: "a-1", Chip: "missing"}}
		if _, err := openButtons(c, sets.claim); !errors.Is(err, errNoChip) {
			t.Errorf("got %v, want the missing chip", err)
		}
		if err := sets["minus"].Press(17); !errors.Is(err, os.ErrClosed) {
			t.Errorf("the keys' lines were kept: %v", err)
		}
	})
}

func TestOneOptionalKeyMakesGlassKeys(t *testing.T) {
	keys := config.Default().Keys
	if hasGlassKeys(keys) {
		t.Error("the four keys count as glass keys")
	}
	keys.Pins["b5"] = 4
	if !hasGlassKeys(keys) {
		t.Error("b5 does not count as a glass key")
	}
}
