//go:build guest

package image

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"periph.io/x/conn/v3/physic"

	"souschef/hw"
	"souschef/hw/sim"
)

const backpackAddress = 0x27

var sentByte = regexp.MustCompile(`^i2c_send send\(addr:0x27\) data:0x(..)$`)

// lcd is an emulated LCD that reads the I2C traffic from QEMU's trace.
type lcd struct {
	chip *sim.LCD

	mu      sync.Mutex
	screens []string // all that it has shown
}

func newLCD(t testing.TB) *lcd {
	t.Helper()
	l := &lcd{}
	l.chip = sim.NewLCD(sim.LCDOptions{Address: backpackAddress, OnChange: l.record})
	// The trace comes in bursts. On a bus this slow, the chip is never busy.
	check(t, l.chip.SetSpeed(physic.KiloHertz))
	return l
}

// hear handles a line of the trace, and reports whether it was a byte for the LCD.
func (l *lcd) hear(line string) bool {
	match := sentByte.FindStringSubmatch(line)
	if match == nil {
		return false
	}
	b, err := strconv.ParseUint(match[1], 16, 8)
	return err == nil && l.chip.Tx(backpackAddress, []byte{byte(b)}, nil) == nil
}

func (l *lcd) record(frame hw.Frame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.screens = append(l.screens, strings.Join(frame.Rows, "\n"))
}

func (l *lcd) screen() string { return strings.Join(l.chip.Frame().Rows, "\n") }

func (l *lcd) hasShown(text string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.screens, func(screen string) bool { return strings.Contains(screen, text) })
}
