package acceptance

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/config"
)

// stillScreen leaves the first screen, whose top row shows tips in turn.
const stillScreen = "press ok"

func TestAGarbledLCDIsRightWithinFiveSeconds(t *testing.T) {
	t.Parallel()
	for _, wiring := range []string{"usual", "mjkdz", "joy-it", config.Direct} {
		for _, pace := range []string{"100kHz", "400kHz", "byte"} {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.config.LCD.Wiring, r.config.LCD.Pace = wiring, pace
				r.pullPlug()
				r.run(stillScreen)
				time.Sleep(10 * time.Second)
				want := r.rows()
				for range 5 { // Each comes at a different point of the healing cycle.
					for _, nibble := range []byte{0x0, 0x1, 0x7} { // Clear, and half a byte
						r.LCD.ExtraStrobe(false, nibble)
					}
					r.LCD.CorruptGlyphs()
					time.Sleep(5 * time.Second)
					if got := r.LCD.Frame().Rows; !slices.Equal(got, want) {
						t.Errorf("%s at %s shows %q, want %q", wiring, pace, got, want)
					}
				}
			})
		}
	}
}

func TestHealingAnIntactLCDIsInvisible(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.run(stillScreen)
		time.Sleep(10 * time.Second)
		changed, busTime := r.Watch(), r.LCD.BusTime()
		time.Sleep(20 * time.Second)
		select {
		case <-changed:
			t.Error("watchers were notified of a change")
		default:
		}
		if r.LCD.BusTime() == busTime || r.LCD.Flashes() > 0 {
			t.Errorf("healing took %v, with %d flashes", r.LCD.BusTime()-busTime, r.LCD.Flashes())
		}
	})
}

func TestKeysClockAndBellGoOnWithoutAnLCD(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.config.Buzzer.Passive = true
		r.pullPlug()
		r.LCD.Unplug()
		r.post(`{"game":"rush","players":["A","B"],"round_s":10}`, `{"move":"start"}`)
		if sleep(10 * time.Second); !r.Buzzer.Sounding() {
			t.Error("the bell is silent")
		}
		sleep(10 * time.Second)
		r.run("press ok")
		r.LCD.PlugIn(0x27)
		sleep(2 * time.Second)
		if got := r.LCD.Frame().Rows[0]; strings.TrimSpace(got) == "" || strings.HasPrefix(got, "TIME!") {
			t.Errorf("it shows %q, want the screen after the bell's", got)
		}
	})
}
