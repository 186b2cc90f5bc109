package doctor

import (
	"context"
	"fmt"
	"time"

	"souschef/device/config"
	"souschef/device/emulator/console"
	"souschef/hw"
	"souschef/hw/sim"
)

const (
	blinkLength = 700 * time.Millisecond
	beepLength  = 200 * time.Millisecond
)

// beepPitches are near the resonance of the usual piezo, where it is loudest.
var beepPitches = []int{2000, 2500, 3000}

func (d *dialogue) tryDisplay(ctx context.Context) error {
	d.heading("The LCD's light blinks once, and it should show this, with a dot, a star and a tick:")
	fmt.Fprint(d.out, console.Picture(sim.View{Rows: pattern(d.config.LCD), Backlight: true}))
	return d.confirm(ctx, "lcd", d.showPattern, "Does it look right?", displayFixes(d.config.LCD))
}

func (d *dialogue) showPattern(ctx context.Context) error {
	for i, lit := range []bool{true, false, true} {
		if i > 0 {
			sleep(ctx, blinkLength)
		}
		if err := d.display.Show(hw.Frame{Rows: pattern(d.config.LCD), Backlight: lit}); err != nil {
			return err
		}
	}
	d.printEmulatedLCD()
	return nil
}

func (d *dialogue) tryBuzzer(ctx context.Context) error {
	d.heading("The buzzer beeps three times.")
	return d.confirm(ctx, "buzzer", d.beep, "Did you hear three beeps, and then silence?", buzzerFixes(d.config.Buzzer))
}

func (d *dialogue) beep(ctx context.Context) error {
	for _, pitch := range beepPitches {
		for _, hertz := range []int{pitch, 0} {
			if err := d.buzzer.Tone(hertz); err != nil {
				return err
			}
			if d.emulator != nil && d.emulator.buzzer.Sounding() {
				d.printLine("((( beep )))")
			}
			sleep(ctx, beepLength)
		}
	}
	return nil
}

// printEmulatedLCD prints the emulated LCD, if any, since there is no real one to look at.
func (d *dialogue) printEmulatedLCD() {
	if d.emulator != nil {
		fmt.Fprint(d.out, "The emulated LCD:\n", d.emulator.picture())
	}
}

func buzzerFixes(c config.Buzzer) []string {
	fixes := []string{fmt.Sprintf("nothing: check that its + or signal leg goes to GPIO %d, which is not position %[1]d on the header", c.Pin)}
	if c.Passive {
		return append(fixes, "a rasp, or always one pitch: it is an active buzzer, so set `kind = \"active\"` under [buzzer]")
	}
	return append(fixes,
		"only clicks: it is a passive buzzer, so set `kind = \"passive\"` under [buzzer]",
		"a tone that does not stop: change `sounds_when` under [buzzer]",
	)
}
