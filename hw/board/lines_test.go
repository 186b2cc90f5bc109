package board

import (
	"slices"
	"syscall"
	"testing"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/hw/gpio"
)

func TestInputsArePulledAwayFromTheirContacts(t *testing.T) {
	p := newFakePi(0)
	header := p.header
	if _, err := p.machine().openInputs("", []gpio.Input{{Line: 6}, {Line: 5, ActiveHigh: true}}); err != nil {
		t.Fatal(err)
	}
	want := []lineRequest{{offset: 6, pull: periph.PullUp}, {offset: 5, pull: periph.PullDown}}
	if !slices.Equal(header.claimed, want) {
		t.Errorf("claimed %v, want %v", header.claimed, want)
	}
}

func TestLineFaultsNameTheLine(t *testing.T) {
	for name, c := range map[string]struct {
		line  int
		want  error
		words []string
	}{
		"held":                 {4, nil, []string{"line 4 of pinctrl-rp1", `"onewire@4"`, "another pin"}},
		"held, without a name": {7, nil, []string{"line 7", "another driver"}},
		"held by a souschef":   {9, ErrOtherDaemon, []string{"line 9", "systemctl stop souschef"}},
		"refused":              {8, nil, []string{"line 8", syscall.EINVAL.Error()}},
		"past the end":         {28, nil, []string{"no line 28", "0 to 27"}},
		"negative":             {-1, nil, []string{"no line -1"}},
		"used twice":           {5, nil, []string{"line 5", "twice"}},
		"without an interrupt": {10, nil, []string{"line 10", "interrupt pin"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := newFakePi(0)
			header := p.header
			header.holders = map[int]string{4: "onewire@4", 9: "souschef"}
			header.refuses = map[int]syscall.Errno{4: syscall.EBUSY, 7: syscall.EBUSY, 8: syscall.EINVAL, 9: syscall.EBUSY, 10: syscall.ENXIO}
			_, err := p.machine().openInputs("", []gpio.Input{{Line: 5}, {Line: c.line}})
			expectFault(t, err, c.want, c.words...)
			if header.claimed != nil {
				t.Errorf("%v stayed claimed", header.claimed)
			}
		})
	}
}
