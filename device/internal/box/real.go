package box

import (
	"errors"
	"fmt"

	"souschef/device/internal/config"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
)

// OpenHardware opens the real buses and pins. If a part is refused, those
// opened before it are halted. The LCD is never refused: it is looked for when
// there is something to show, and until it is found.
func OpenHardware(c config.Config) (Hardware, error) {
	display := &socket{columns: c.LCD.Columns, rows: c.LCD.Rows, open: func() (*ownedDisplay, error) { return openDisplay(c.LCD) }}
	buzzer, err := OpenBuzzer(c.Buzzer)
	if err != nil {
		return Hardware{}, fmt.Errorf("buzzer: %w", err)
	}
	buttons, err := openButtons(c, board.OpenInputs)
	if err != nil {
		return Hardware{}, errors.Join(err, buzzer.Halt())
	}
	return Hardware{
		Display: display, Buttons: buttons, Buzzer: buzzer,
		Switches: c.Switches.Spaces(), GlassKeys: hasGlassKeys(c.Keys), ROM: displayOptions(c.LCD).ROM,
	}, nil
}

// openButtons watches the keys, and the switches of each chip, as one stream.
// Halt gives their pins back.
func openButtons(c config.Config, claim func(chip string, inputs []gpio.Input) (gpio.Lines, error)) (hw.Buttons, error) {
	var sources []hw.Buttons
	for _, set := range InputSets(c) {
		lines, err := claim(set.Chip, set.Inputs)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("%s: %w", set.Table, err), gpio.Merge(sources...).Halt())
		}
		buttons, err := gpio.NewButtons(lines, set.Inputs)
		if err != nil {
			return nil, errors.Join(fmt.Errorf("%s: %w", set.Table, err), lines.Close(), gpio.Merge(sources...).Halt())
		}
		sources = append(sources, buttons)
	}
	return gpio.Merge(sources...), nil
}
