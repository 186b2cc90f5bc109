package config

import (
	"fmt"
	"strings"
)

// outputsOnly names the lines of an MCP23017 that its datasheet forbids as inputs.
var outputsOnly = map[int]string{7: "GPA7", 15: "GPB7"}

// Warnings gives a line for each switch of the file at path whose wiring is
// known to give trouble. It may still work, so the file is not refused.
func (s Switches) Warnings(path string) []string {
	var warnings []string
	for _, fitted := range s.Fitted {
		if trouble := fitted.trouble(); trouble != "" {
			warnings = append(warnings, printable(fmt.Sprintf("%s:%d: warning: %s.%s: %s",
				path, fitted.FileLine, switchesTable, shorten(fitted.Space), trouble)))
		}
	}
	return warnings
}

func (s Switch) trouble() string {
	switch label, _, _ := strings.Cut(s.Chip, "@"); {
	case label == "mcp23017" && outputsOnly[s.Pin] != "":
		return fmt.Sprintf("line %d of an MCP23017 is %s, which is for output only: a switch there can corrupt the I2C bus, "+
			"the LCD's traffic included; use lines 0 to 6 and 8 to 14", s.Pin, outputsOnly[s.Pin])
	case strings.HasPrefix(label, "pcf857"):
		return "the stock pcf857x overlay has no interrupt, so with it this switch cannot be watched; use an MCP23017"
	}
	return ""
}
