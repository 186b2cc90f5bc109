package doctor

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestThePatternReachesTheChip(t *testing.T) {
	for config, want := range map[string][]string{
		"": {"#1 ▪★✓ -------1#", "#2 ROM ¥ -----2#"},
		"[lcd]\nsize = \"20x4\"\nrom = \"A02\"": {
			"#1 ▪★✓ -----------1#", `#2 ROM \ ---------2#`, "#3 abcxyz --------3#", "#4 ABCXYZ --------4#",
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, config)
			r.start()
			for _, lit := range []bool{true, false, true} {
				if got := r.lcd.Frame(); !slices.Equal(got.Rows, want) || got.Backlight != lit {
					t.Errorf("the LCD shows %+v, want %q with the light %v", got, want, lit)
				}
				wait(blinkLength)
			}
			r.enter("y", "y")
			r.press("minus", "plus", "back", "ok")
			r.finish(0, "all 4 were seen")
		})
	}
}

func TestAnsweringNoListsTheFixes(t *testing.T) {
	for config, want := range map[string][]string{
		"":                             {"contrast screw", "mjkdz", "says 16x2", `\ after the word ROM: set ` + "`" + `rom = "A02"`, `kind = "passive"`, "sounds_when"},
		"[lcd]\nwiring = \"direct\"":   {"RW goes to ground"},
		"[buzzer]\nkind = \"passive\"": {`kind = "active"`},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, config)
			r.start()
			r.enter("n", " NO ")
			r.press("minus", "plus", "back", "ok")
			r.finish(2, want...)
		})
	}
}

func TestEnterRepeatsTheBeeps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.start()
		r.enter("y", "")
		var heard []bool
		for range 7 {
			heard = append(heard, r.buzzer.Sounding())
			wait(beepLength)
		}
		if want := []bool{true, false, true, false, true, false, false}; !slices.Equal(heard, want) {
			t.Errorf("heard %v, want %v", heard, want)
		}
		r.enter("y", "")
		r.finish(1, "ok buzzer you say")
	})
}

func TestAnExpanderThatFailsInTheEchoIsNotAFaultOfTheKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, withSwitches)
		r.start()
		r.enter("y", "y")
		must(t, r.wires["oven-2"].contacts.Close())
		r.finish(1, "skip contacts not all were tried", "FAULT contacts watching the lines", "loose wire")
	})
}

func TestTheEchoListsWhatItMissed(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"Enter":  func(r *rig) { r.enter("") },
		"Ctrl-C": func(r *rig) { r.interrupt() },
		"Ctrl-D": func(r *rig) { must(r.t, r.keyboard.Close()) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, withSwitches)
				r.closed = []int{4}
				r.start()
				r.enter("y", "y")
				r.press("plus", "plus", "back", "ok", "oven-2")
				if got, want := r.lcd.Frame().Rows, []string{"oven-2 open     ", "2 to go         "}; !slices.Equal(got, want) {
					t.Errorf("the LCD shows %q, want %q", got, want)
				}
				end(r)
				r.finish(1, "plus (GPIO 27) closed plus (GPIO 27) open",
					"never seen: minus (GPIO 17), oven-1 (GPIO 4) ->", "note contacts closed from the start: oven-1")
			})
		})
	}
}

func TestAnInterruptionHaltsTheHardware(t *testing.T) {
	for name, reach := range map[string]func(*rig){
		"in the pattern": func(*rig) {},
		"at a question":  func(*rig) { wait(time.Minute) },
		"in a beep":      func(r *rig) { r.enter("y") },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, "")
				r.start()
				reach(r)
				r.interrupt()
				if err := <-r.done; !errors.Is(err, errInterrupted) {
					t.Errorf("got %v, want %v", err, errInterrupted)
				}
				r.wantHalted()
			})
		})
	}
}

func TestTheEchoContinuesWhenTheLCDFails(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.start()
		r.enter("y", "y")
		r.failures["write"] = errors.New("unplugged")
		r.press("minus", "plus", "back", "ok")
		r.finish(1, "FAULT lcd unplugged", "all 4 were seen")
	})
}

func TestEmulatedKeysAreTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.checker.Sim, r.checker.emulator, r.checker.opener = true, &r.emulator, &r.emulator
		r.start()
		r.enter("y", "y", "minus", "pluss", "plus", "back", "ok")
		r.finish(0, "emulated chips", "The emulated LCD:", `no key or switch "pluss"`, "all 4 were seen")
		if beeps := strings.Count(r.output(), "((( beep )))"); beeps != 3 {
			t.Errorf("%d beeps were shown, want 3", beeps)
		}
	})
}
