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

// opener opens each part alone, so that one fault hides no other.
type opener interface {
	// claim gives lines, not buttons, since buttons do not report a stuck key.
	claim(chip string, inputs []gpio.Input) (gpio.Lines, error)
	// findBackpack only reads, so it is safe beside a daemon.
	findBackpack(config.LCD) (address uint16, err error)
	openDisplay(config.LCD) (hw.Display, error)
	openBuzzer(config.Buzzer) (hw.Buzzer, error)
	// keyboards is nil where none can be plugged in.
	keyboards() keypad.System
}

type realOpener struct{}

func (realOpener) claim(label string, inputs []gpio.Input) (gpio.Lines, error) {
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
