package board

import (
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
	periph "periph.io/x/conn/v3/gpio"
	"periph.io/x/host/v3/gpioioctl"

	"souschef/hw/gpio"
)

func TestInputsArePulledAwayFromTheirContacts(t *testing.T) {
	header := newPi(0).header
	if _, err := (&Chip{header}).Inputs([]gpio.Input{{Line: 6}, {Line: 5, ActiveHigh: true}}); err != nil {
		t.Fatal(err)
	}
	want := &gpioioctl.LineSetConfig{
		Lines:            []string{"PIN94", "PIN95"},
		DefaultDirection: gpioioctl.LineInput,
		DefaultEdge:      periph.BothEdges,
		DefaultPull:      periph.PullUp,
		Overrides: []*gpioioctl.LineConfigOverride{
			{Lines: []string{"PIN95"}, Direction: gpioioctl.LineInput, Edge: periph.BothEdges, Pull: periph.PullDown},
		},
	}
	if diff := cmp.Diff(want, lineSetConfig(header.infos, header.claimed)); diff != "" {
		t.Error(diff)
	}
}

func TestOutputIsDrivenAndGivenUp(t *testing.T) {
	header := newPi(0).header
	output, err := (&Chip{header}).Output(18)
	if err != nil {
		t.Fatal(err)
	}
	want := []*gpioioctl.LineConfigOverride{{Lines: []string{"PIN82"}, Direction: gpioioctl.LineOutput}}
	if diff := cmp.Diff(want, lineSetConfig(header.infos, header.claimed).Overrides); diff != "" {
		t.Error(diff)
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
		"sharing a name":       {10, nil, []string{"line 10", "gpio-line-names"}},
	} {
		t.Run(name, func(t *testing.T) {
			header := newPi(0).header
			header.infos[4].holder = "onewire@4"
			header.infos[10].name = header.infos[9].name
			header.refuses = map[int]syscall.Errno{4: syscall.EBUSY, 7: syscall.EBUSY, 8: syscall.EINVAL}
			_, err := (&Chip{header}).Inputs([]gpio.Input{{Line: 5}, {Line: c.line}})
			expectFault(t, err, c.want, c.words...)
			if header.claimed != nil {
				t.Errorf("%v stayed claimed", header.claimed)
			}
		})
	}
}
