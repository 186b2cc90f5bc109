package config

import (
	"fmt"
	"strings"
)

// outputOnlyLines names the lines of an MCP23017 that its datasheet forbids as inputs.
var outputOnlyLines = map[int]string{7: "GPA7", 15: "GPB7"}

// Warnings returns a line for each switch whose wiring is known to cause trouble, naming its
// describeTable in the file at path. Such a switch may still work, so the file is not refused.
func (s Switches) Warnings(path string) []string {
	var warnings []string
	for _, fitted := range s.Fitted {
		if warning := fitted.warning(); warning != "" {
			warnings = append(warnings, escapeUnprintable(fmt.Sprintf("%s:%d: warning: %s.%s: %s",
				path, fitted.FileLine, switchesTable, shorten(fitted.Space), warning)))
		}
	}
	return warnings
}

func (s Switch) warning() string {
	switch label, _, _ := strings.Cut(s.Chip, "@"); {
	case label == "mcp23017" && outputOnlyLines[s.Pin] != "":
		return fmt.Sprintf("line %d of an MCP23017 is %s, which is for output only: a switch there can corrupt the I2C bus, "+
			"the LCD's traffic included; use lines 0 to 6 and 8 to 14", s.Pin, outputOnlyLines[s.Pin])
	case strings.HasPrefix(label, "pcf857"):
		return "the stock pcf857x overlay has no interrupt, so with it this switch cannot be watched; use an MCP23017"
	}
	return ""
}
