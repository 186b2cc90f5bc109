package checkup

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"souschef/hw/hd44780"
)

// ROMMark returns the character that a ROM shows for code 0x5C, which tells the two ROMs apart.
func ROMMark(rom hd44780.ROM) string {
	if rom == hd44780.A02 {
		return `\`
	}
	return "¥"
}

// Pattern returns the LCD's test pattern. It fills every cell and numbers each row at
// both ends, so that a row that is shifted, cut off or missing is easy to see.
func Pattern(columns, rows int, rom hd44780.ROM) []string {
	middles := []string{" ▪★✓ ", " ROM " + ROMMark(rom) + " ", " abcxyz ", " ABCXYZ "}
	pattern := make([]string, rows)
	for i := range pattern {
		rule := strings.Repeat("-", columns-len("#11#")-utf8.RuneCountInString(middles[i]))
		pattern[i] = fmt.Sprintf("#%d%s%s%[1]d#", i+1, middles[i], rule)
	}
	return pattern
}
