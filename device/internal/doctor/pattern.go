package doctor

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"souschef/device/internal/config"
	"souschef/hw/hd44780"
)

// romMarks gives what each ROM shows for code 0x5C, and the other ROM.
var romMarks = map[hd44780.ROM]struct {
	mark  string
	other hd44780.ROM
}{
	hd44780.A00: {"¥", hd44780.A02},
	hd44780.A02: {`\`, hd44780.A00},
}

// pattern fills every cell, and numbers each row at both ends, so that a row
// that is shifted, cut or missing shows.
func pattern(c config.LCD) []string {
	middles := []string{" ▪★✓ ", " ROM " + romMarks[hd44780.ROM(c.ROM)].mark + " ", " abcxyz ", " ABCXYZ "}
	rows := make([]string, c.Rows)
	for i := range rows {
		rule := strings.Repeat("-", c.Columns-len("#11#")-utf8.RuneCountInString(middles[i]))
		rows[i] = fmt.Sprintf("#%d%s%s%[1]d#", i+1, middles[i], rule)
	}
	return rows
}

// displayFixes are listed by what the owner sees.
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
	other := romMarks[hd44780.ROM(c.ROM)].other
	return append(fixes,
		fmt.Sprintf("rows that are cut, shifted or missing: `size` under [lcd] says %dx%d; count the cells", c.Columns, c.Rows),
		fmt.Sprintf("%s after the word ROM: set `rom = %q` under [lcd]", romMarks[other].mark, other),
	)
}
