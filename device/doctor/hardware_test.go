package doctor

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"

	"souschef/hw/board"
)

const withSwitches = "[switches]\noven-1 = 4\noven-2 = \"mcp23017:3\"\n"

func TestHardwareFaults(t *testing.T) {
	type failures = map[string]error
	held := func(by string) error { return fmt.Errorf("GPIO line 17 is held by %q: stop it", by) }
	noBus, noChip := errors.New("no I2C bus"), errors.New("no GPIO chip")
	denied := fmt.Errorf("%w to use the chip", board.ErrNoPermission)
	for name, c := range map[string]struct {
		config    string
		failures  failures
		closed    []int
		faults    int
		want      []string
		untouched bool
	}{
		"none": {config: withSwitches, want: []string{
			"ok config", "ok data", "ok space 1024 MiB", "ok keys minus (GPIO 17), plus", "ok switches oven-2 (mcp23017:3)",
			"ok bus", "answers at 0x3f", "ok lcd", "ok buzzer GPIO 18", "ok permissions", "No fault found.",
		}},
		"no bus":    {failures: failures{"bus": noBus}, faults: 1, want: []string{"FAULT bus no I2C bus", "skip lcd", "ok buzzer"}},
		"no device": {failures: failures{"bus": board.ErrNoDevice}, faults: 1, want: []string{"ok bus", "FAULT address no I2C device", "ok buzzer"}},
		"no permission": {
			config: withSwitches, failures: failures{keys: denied, "mcp23017": denied}, faults: 1, untouched: true,
			want: []string{"skip keys", "FAULT permissions no permission to use the chip", "sudo souschef doctor"},
		},
		"another driver": {failures: failures{keys: held("w1")}, faults: 1, want: []string{`held by "w1"`, "ok lcd"}},
		"the service": {
			config: withSwitches, failures: failures{keys: board.ErrOtherDaemon}, faults: 1, untouched: true,
			want: []string{"holds the pins", "systemctl stop souschef", "systemctl start souschef", "ok address"},
		},
		"no expander":  {config: withSwitches, failures: failures{"mcp23017": noChip}, faults: 1, want: []string{"ok switches oven-1", "FAULT switches no GPIO chip"}},
		"no chip":      {failures: failures{keys: noChip, "buzzer": noChip}, faults: 1, want: []string{"skip buzzer the same fault"}},
		"not Linux":    {failures: failures{keys: errors.ErrUnsupported}, faults: 1, want: []string{"add --sim"}},
		"both outputs": {failures: failures{"lcd": held("spi0"), "buzzer": held("i2s")}, faults: 2, want: []string{"FAULT lcd", "FAULT buzzer"}},
		"stuck key":    {closed: []int{22}, faults: 1, want: []string{"FAULT keys closed from the start: back (GPIO 22) ->"}},
		"keys to 3.3V": {config: "[keys]\nwired_to = \"3.3V\"", closed: []int{23}, faults: 1, want: []string{"start: ok (GPIO 23) ->"}},
		"glass":        {config: withSwitches, closed: []int{4}, want: []string{"note switches closed from the start: oven-1"}},
		"GPB7":         {config: "[switches]\noven-1 = \"mcp23017:15\"", want: []string{"note config", "toml:2: warning: switches.oven-1", "ok switches"}},
		"direct LCD":   {config: "[lcd]\nwiring = \"direct\"", failures: failures{"bus": noBus}, want: []string{"ok lcd"}},
		"no buzzer":    {config: "[buzzer]\npin = \"none\"", want: []string{"skip buzzer none is fitted"}},
		"wrong space":  {config: "[switches]\novn-1 = 4", faults: 1, want: []string{"FAULT config", "toml:2: switches.ovn-1", "ok lcd"}},
		"wrong config": {config: "[keys]\nminsu = 4", faults: 1, untouched: true, want: []string{`did you mean "minus"`, "ok data", "skip hardware"}},
		"escapes":      {failures: failures{keys: errors.New("a\x1b[2J\u009bb")}, faults: 1, want: []string{"a?[2J?b"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, c.config)
				r.failures, r.closed = c.failures, c.closed
				r.check(c.faults, c.want...)
				if c.untouched {
					r.wantUntouched()
				}
			})
		})
	}
}

func TestWithNoConfigFileNoPinIsTouched(t *testing.T) {
	r := newRig(t, "")
	r.checker.Config = ""
	r.check(0, "runs an emulated box", "ok data", "skip hardware")
	r.wantUntouched()
}

func TestAnLCDThatRefusesWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.failures["write"] = errors.New("no acknowledgement")
		r.check(1, "FAULT lcd no acknowledgement -> look for a loose wire", "ok buzzer")
	})
}
