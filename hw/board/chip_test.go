package board

import (
	"errors"
	"io/fs"
	"testing"
	"testing/fstest"

	"souschef/hw/gpio"
)

func TestChipsAreFoundByLabel(t *testing.T) {
	for label, want := range map[string]string{"": "pinctrl-rp1", "mcp23017": "mcp23017"} {
		p := newFakePi(0)
		p.files["dev/gpiochip9"], p.denied = &fstest.MapFile{}, []string{"/dev/gpiochip9"} // a chip that is not needed
		chip, err := p.machine().findChip(label)
		if err != nil {
			t.Fatal(err)
		}
		if got := chip.label(); got != want {
			t.Errorf("%q opened %s, want %s", label, got, want)
		}
	}
}

func TestALinkToAChipIsNotListedAsAnotherChip(t *testing.T) {
	p := newFakePi(0)
	p.files["dev/gpiochip7"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("gpiochip4")}
	p.chips["/dev/gpiochip7"] = p.header
	_, err := p.machine().findChip("pcf8575")
	expectFault(t, err, nil, `["mcp23017" "pinctrl-rp1"]`)
}

func TestChipErrorsSayHowToFixThem(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*fakePi)
		want  error
		words []string
	}{
		"no chips":  {func(p *fakePi) { clear(p.files) }, nil, []string{"no GPIO chip", "emulated box"}},
		"no header": {func(p *fakePi) { delete(p.files, "dev/gpiochip4") }, nil, []string{"pinctrl-", "mcp23017"}},
		"not Linux": {func(p *fakePi) { p.goos = "windows" }, errors.ErrUnsupported, []string{"Linux"}},
		"all denied": {
			func(p *fakePi) { p.denied = []string{"/dev/gpiochip0", "/dev/gpiochip4"} },
			ErrNoPermission,
			[]string{"/dev/gpiochip0", "usermod -aG gpio"},
		},
		"the header denied": {
			func(p *fakePi) { p.denied = []string{"/dev/gpiochip4"} },
			ErrNoPermission,
			[]string{"/dev/gpiochip4"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newFakePi(0)
			c.spoil(p)
			_, err := p.machine().findChip("")
			expectFault(t, err, c.want, c.words...)
		})
	}
}

func TestChipsWithOneLabelAreFoundByDevice(t *testing.T) {
	p := newFakePi(0)
	second := &fakeChip{name: "mcp23017", lines: 16}
	p.files["dev/gpiochip1"], p.chips["/dev/gpiochip1"] = &fstest.MapFile{}, second
	for chip, device := range map[string]string{"gpiochip0": "1-0021", "gpiochip1": "1-0020"} {
		p.files["sys/bus/gpio/devices/"+chip] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../../../devices/i2c-1/" + device + "/" + chip)}
	}

	chip, err := p.machine().findChip("mcp23017@1-0020")
	if err != nil || chip.gpioChip != second {
		t.Fatalf("opened %v, %v; want the second expander", chip, err)
	}
	_, err = p.machine().openInputs("mcp23017@1-0020", []gpio.Input{{Line: 16}})
	expectFault(t, err, nil, "mcp23017@1-0020 has no line 16")
	_, err = p.machine().findChip("mcp23017")
	expectFault(t, err, nil, `["mcp23017@1-0021" "mcp23017@1-0020"]`)
	_, err = p.machine().findChip("pcf8575")
	expectFault(t, err, nil, `"pcf8575"`, `["mcp23017@1-0021" "mcp23017@1-0020" "pinctrl-rp1"]`)
}
