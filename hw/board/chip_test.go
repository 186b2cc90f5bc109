package board

import (
	"errors"
	"testing"
)

func TestChipsGoByLabel(t *testing.T) {
	for label, want := range map[string]string{"": "pinctrl-rp1", "mcp23017": "mcp23017"} {
		p := newPi(0)
		p.denied = []string{"/dev/gpiochip4"} // a chip that is not needed
		chip, err := p.machine().openChip(label)
		if err != nil {
			t.Fatal(err)
		}
		if got := chip.chip.label(); got != want {
			t.Errorf("%q opened %s, want %s", label, got, want)
		}
	}
}

func TestChipFaultsHaveTheirCures(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*pi)
		want  error
		words []string
	}{
		"no chips":  {func(p *pi) { clear(p.files) }, ErrNoChip, []string{"emulated box"}},
		"no header": {func(p *pi) { p.chips = p.chips[:1] }, ErrNoChip, []string{"pinctrl-", "mcp23017"}},
		"not Linux": {func(p *pi) { p.goos = "windows" }, errors.ErrUnsupported, []string{"Linux"}},
		"all denied": {
			func(p *pi) { p.denied = []string{"/dev/gpiochip0", "/dev/gpiochip4"} },
			ErrNoPermission,
			[]string{"/dev/gpiochip0", "usermod -aG gpio"},
		},
		"the header denied": {
			func(p *pi) { p.denied, p.chips = []string{"/dev/gpiochip4"}, p.chips[:1] },
			ErrNoPermission,
			[]string{"/dev/gpiochip4"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPi(0)
			c.spoil(p)
			_, err := p.machine().openChip("")
			expectFault(t, err, c.want, c.words...)
		})
	}
}
