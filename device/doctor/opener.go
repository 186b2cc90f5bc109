package doctor

import (
	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/panel/lcd"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
	"souschef/hw/keypad"
	"souschef/hw/keypad/evdev"
)

// opener opens each part separately, so that one fault does not hide another.
type opener interface {
	// openInputs returns raw lines, not buttons, since buttons do not report a stuck key.
	openInputs(chip string, inputs []gpio.Input) (gpio.Lines, error)
	// findBackpack only reads from the bus, so it is safe while a daemon runs.
	findBackpack(config.LCD) (address uint16, err error)
	openDisplay(config.LCD) (hw.Display, error)
	openBuzzer(config.Buzzer) (hw.Buzzer, error)
	// keyboards returns nil if the system cannot have keyboards.
	keyboards() keypad.System
}

type realOpener struct{}

func (realOpener) openInputs(label string, inputs []gpio.Input) (gpio.Lines, error) {
	return board.OpenInputs(label, inputs)
}

func (realOpener) keyboards() keypad.System { return evdev.NewSystem() }

func (realOpener) findBackpack(c config.LCD) (uint16, error) {
	backpack, err := board.OpenBackpack(c.Bus, c.Address)
	if err != nil {
		return 0, err
	}
	return backpack.Address(), backpack.Close()
}

func (realOpener) openDisplay(c config.LCD) (hw.Display, error)  { return box.OpenDisplay(c, lcd.Font) }
func (realOpener) openBuzzer(c config.Buzzer) (hw.Buzzer, error) { return box.OpenBuzzer(c) }
