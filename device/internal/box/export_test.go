package box

import (
	"log/slog"

	"souschef/device/internal/config"
	"souschef/device/internal/panel/keyboard"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/sim"
)

// OpenHardwareOn is OpenHardware with emulated parts in place of the board's.
func OpenHardwareOn(
	claim func(string, []gpio.Input) (gpio.Lines, error), buzzer func(config.Buzzer) (hw.Buzzer, error), lcd *sim.LCD,
	keyboards keyboard.System, c config.Config, log *slog.Logger,
) (Hardware, error) {
	bus := &bench{LCD: lcd}
	display := func(config.LCD) (*ownedDisplay, error) { return bus.open() }
	return drivers{claim: claim, buzzer: buzzer, display: display, keyboards: keyboards, keepGoing: true}.open(c, log)
}

// The times that a part's supervisor goes by.
const (
	ReadEvery     = readEvery
	ReopenAfter   = reopenAfter
	ShortestTrial = shortestTrial
	LongestTrial  = longestTrial
	RelapseWithin = relapseWithin
)
