package doctor

import (
	"fmt"

	"souschef/device/checkup"
	"souschef/device/config"
	"souschef/hw/hd44780"
)

func pattern(c config.LCD) []string { return checkup.Pattern(c.Columns, c.Rows, hd44780.ROM(c.ROM)) }

// displayFixes returns the fixes for an LCD that looks wrong. Each starts with its symptom.
func displayFixes(c config.LCD) []string {
	fixes := []string{
		"lit but blank, faint, or all blocks: turn the contrast screw slowly, from end to end",
		"never lit: see that the backpack's jumper is on",
		"garbage, or no blink: try another backpack map; `wiring` under [lcd] is \"usual\", \"mjkdz\" or \"joy-it\"",
		"garbage with every map: set `pace = \"byte\"` under [lcd]",
		"nothing with any map: see that the backpack's chip is a PCF8574; an MCP23008 answers too, but cannot be used",
	}
	if !hasBackpack(c) {
		fixes = append(fixes[:1], "garbage, or one row of blocks: check each wire against its pin in the config file, and that RW goes to ground")
	}
	other := map[hd44780.ROM]hd44780.ROM{hd44780.A00: hd44780.A02, hd44780.A02: hd44780.A00}[hd44780.ROM(c.ROM)]
	return append(fixes,
		fmt.Sprintf("rows that are cut, shifted or missing: `size` under [lcd] says %dx%d; count the cells", c.Columns, c.Rows),
		fmt.Sprintf("%s after the word ROM: set `rom = %q` under [lcd]", checkup.ROMMark(other), other),
	)
}
