package sim

import "souschef/hw"

// View is what a box of emulated chips looks and sounds like at one moment.
type View struct {
	// Rows hold one rune a cell.
	Rows               []string
	Backlight, Buzzing bool
	// Switches are always the same ones, in the same order.
	Switches []hw.SwitchState
}
