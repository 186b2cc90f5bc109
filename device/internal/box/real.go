package box

import (
	"errors"
	"fmt"
	"strconv"

	"souschef/device/internal/config"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
)

// OpenHardware opens the real buses and pins. If a part is refused, those
// opened before it are halted.
func OpenHardware(c config.Config) (Hardware, error) {
	display, err := openDisplay(c.LCD)
	if err != nil {
		return Hardware{}, fmt.Errorf("LCD: %w", err)
	}
	header, err := board.OpenChip("")
	if err != nil {
		return Hardware{}, errors.Join(err, display.Halt())
	}
	buzzer, err := openBuzzer(header, c.Buzzer)
	if err != nil {
		return Hardware{}, errors.Join(fmt.Errorf("buzzer: %w", err), display.Halt())
	}
	buttons, err := openButtons(c, claimInputs)
	if err != nil {
		return Hardware{}, errors.Join(err, buzzer.Halt(), display.Halt())
	}
	return Hardware{
		Display: display, Buttons: buttons, Buzzer: buzzer,
		Switches: c.Switches.Spaces(), GlassKeys: hasGlassKeys(c.Keys),
	}, nil
}

// openButtons watches the keys, and the switches of each chip, as one stream.
func openButtons(c config.Config, claim func(chip string, inputs []gpio.Input) (gpio.Lines, error)) (hw.Buttons, error) {
	var sources []hw.Buttons
	for _, set := range inputSets(c) {
		lines, err := claim(set.chip, set.inputs)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("%s: %w", set.what, err), gpio.Merge(sources...).Halt())
		}
		buttons, err := gpio.NewButtons(lines, set.inputs)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("%s: %w", set.what, err), lines.Close(), gpio.Merge(sources...).Halt())
		}
		sources = append(sources, buttons)
	}
	return gpio.Merge(sources...), nil
}

func claimInputs(label string, inputs []gpio.Input) (gpio.Lines, error) {
	chip, err := board.OpenChip(label)
	if err != nil {
		return nil, err
	}
	return chip.Inputs(inputs)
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
