package box

import (
	"log/slog"

	"souschef/device/config"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/keypad"
	"souschef/hw/sim"
)

// OpenHardwareOn is OpenHardware with emulated parts in place of the board's.
func OpenHardwareOn(
	claim func(string, []gpio.Input) (gpio.Lines, error), buzzer func(config.Buzzer) (hw.Buzzer, error), lcd *sim.LCD,
	keyboards keypad.System, c config.Config, log *slog.Logger,
) (Hardware, error) {
	bus := &fakeBus{LCD: lcd}
	display := func(config.LCD) (*ownedDisplay, error) { return bus.open() }
	return drivers{claim: claim, buzzer: buzzer, display: display, keyboards: keyboards, keepGoing: true}.open(c, log)
}

// These are the timings of a supervisor.
const (
	PollInterval  = pollInterval
	ReopenDelay   = reopenDelay
	ShortestTrial = shortestTrial
	LongestTrial  = longestTrial
	FlapWindow    = flapWindow
)
