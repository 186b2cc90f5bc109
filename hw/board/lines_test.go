package board

import (
	"slices"
	"syscall"
	"testing"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/hw/gpio"
)

func TestInputsArePulledAwayFromTheirContacts(t *testing.T) {
	header := newPi(0).header
	if _, err := header.open().Inputs([]gpio.Input{{Line: 6}, {Line: 5, ActiveHigh: true}}); err != nil {
		t.Fatal(err)
	}
	want := []lineRequest{{offset: 6, pull: periph.PullUp}, {offset: 5, pull: periph.PullDown}}
	if !slices.Equal(header.claimed, want) {
		t.Errorf("claimed %v, want %v", header.claimed, want)
	}
}

func TestOutputIsDrivenAndGivenUp(t *testing.T) {
	header := newPi(0).header
	output, err := header.open().Output(18)
	if err != nil {
		t.Fatal(err)
	}
	if want := []lineRequest{{offset: 18, output: true}}; !slices.Equal(header.claimed, want) {
		t.Errorf("claimed %v, want %v", header.claimed, want)
	}
	for _, level := range []periph.Level{periph.High, periph.Low} {
		if err := output.Out(level); err != nil || periph.Level(header.levels == 1) != level {
			t.Errorf("Out(%v) left the levels at %b, %v", level, header.levels, err)
		}
	}
	if err := output.Close(); err != nil || header.claimed != nil {
		t.Errorf("Close left %v claimed, %v", header.claimed, err)
	}
}

func TestLineFaultsNameTheLine(t *testing.T) {
	for name, c := range map[string]struct {
		line  int
		want  error
		words []string
	}{
		"held":                 {4, ErrPinHeld, []string{"line 4 of pinctrl-rp1", `"onewire@4"`, "another pin"}},
		"held, without a name": {7, ErrPinHeld, []string{"line 7", "another driver"}},
		"refused":              {8, nil, []string{"line 8", syscall.EINVAL.Error()}},
		"past the end":         {28, nil, []string{"no line 28", "0 to 27"}},
		"negative":             {-1, nil, []string{"no line -1"}},
		"used twice":           {5, nil, []string{"line 5", "twice"}},
		"without an interrupt": {10, nil, []string{"line 10", "interrupt pin"}},
	} {
		t.Run(name, func(t *testing.T) {
			header := newPi(0).header
			header.holders = map[int]string{4: "onewire@4"}
			header.refuses = map[int]syscall.Errno{4: syscall.EBUSY, 7: syscall.EBUSY, 8: syscall.EINVAL, 10: syscall.ENXIO}
			_, err := header.open().Inputs([]gpio.Input{{Line: 5}, {Line: c.line}})
			expectFault(t, err, c.want, c.words...)
			if header.claimed != nil {
				t.Errorf("%v stayed claimed", header.claimed)
			}
		})
	}
}
