package box

import (
	"errors"
	"io"

	"souschef/device/config"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/hd44780"
)

// OpenDisplay opens the real LCD, and does not retry if that fails. Its Halt releases the bus or
// the pins.
func OpenDisplay(c config.LCD, font hw.Font) (hw.Display, error) {
	display, err := openDisplay(c, font)
	if err != nil {
		return nil, err
	}
	return display, nil
}

func openDisplay(c config.LCD, font hw.Font) (*ownedDisplay, error) {
	if c.Wiring == config.Direct {
		return openDirect(c, font)
	}
	backpack, err := board.OpenBackpack(c.Bus, c.Address)
	if err != nil {
		return nil, err
	}
	display, err := hd44780.New(backpack, DisplayOptions(c, font))
	if err != nil {
		return nil, errors.Join(err, backpack.Close())
	}
	return &ownedDisplay{display, backpack}, nil
}

func openDirect(c config.LCD, font hw.Font) (*ownedDisplay, error) {
	pins, err := board.OpenOutputs(directLines(c.Pins)...)
	if err != nil {
		return nil, err
	}
	display, err := hd44780.NewDirect(pins, DisplayOptions(c, font))
	if err != nil {
		return nil, errors.Join(err, pins.Close())
	}
	return &ownedDisplay{display, pins}, nil
}

// DisplayOptions returns the driver's options for an LCD.
func DisplayOptions(c config.LCD, font hw.Font) hd44780.Options {
	return hd44780.Options{
		Columns: c.Columns, Rows: c.Rows, ROM: hd44780.ROM(c.ROM), Font: font,
		Wiring: hd44780.Wiring(c.Wiring), Pace: hd44780.Pace(c.Pace),
	}
}

// directLines returns the GPIO lines of a directly wired LCD, in the order of [hd44780.Pins].
func directLines(p config.LCDPins) []int {
	lines := []int{p.RS, p.E, p.D4, p.D5, p.D6, p.D7}
	if p.Backlight != config.NoPin {
		lines = append(lines, p.Backlight)
	}
	return lines
}

// ownedDisplay is a driver that closes its bus or its pins when it is halted.
type ownedDisplay struct {
	*hd44780.Display
	port io.Closer
}

func (d *ownedDisplay) Halt() error { return errors.Join(d.Display.Halt(), d.port.Close()) }
