package box

import (
	"fmt"
	"strconv"

	"souschef/device/internal/config"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
)

// OpenHardware opens the real buses and pins. They stay open until the process ends.
func OpenHardware(c config.Config) (Hardware, error) {
	display, err := openDisplay(c.LCD)
	if err != nil {
		return Hardware{}, fmt.Errorf("LCD: %w", err)
	}
	header, err := board.OpenChip("")
	if err != nil {
		return Hardware{}, err
	}
	buzzer, err := openBuzzer(header, c.Buzzer)
	if err != nil {
		return Hardware{}, fmt.Errorf("buzzer: %w", err)
	}
	inputs := keyInputs(c.Keys)
	lines, err := header.Inputs(inputs)
	if err != nil {
		return Hardware{}, fmt.Errorf("keys: %w", err)
	}
	buttons, err := gpio.NewButtons(lines, inputs)
	if err != nil {
		return Hardware{}, fmt.Errorf("keys: %w", err)
	}
	return Hardware{Display: display, Buttons: buttons, Buzzer: buzzer}, nil
}

func openDisplay(c config.LCD) (hw.Display, error) {
	bus, err := strconv.Atoi(c.Bus)
	if err != nil {
		return nil, err
	}
	backpack, err := board.OpenBackpack(bus, c.Address)
	if err != nil {
		return nil, err
	}
	return hd44780.New(backpack, displayOptions(c))
}

func openBuzzer(header *board.Chip, c config.Buzzer) (hw.Buzzer, error) {
	if c.Pin == config.NoPin {
		return noBuzzer{}, nil
	}
	pin, err := header.Output(c.Pin)
	if err != nil {
		return nil, err
	}
	return gpio.NewBuzzer(pin, gpio.BuzzerOptions{ActiveLow: c.ActiveLow})
}

// noBuzzer is the buzzer of a box that was built without one.
type noBuzzer struct{}

func (noBuzzer) Tone(int) error { return nil }
func (noBuzzer) Halt() error    { return nil }
