package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Salvage is [Load] for a box that must start whatever its file says. It lays the
// file's sound lines over base, and gives the faults of the others beside the result.
func Salvage(path string, base Config) (Config, error) {
	document, err := readText(path)
	if err != nil {
		return base, fmt.Errorf("%s: %w", printable(path), err)
	}
	lines := strings.Split(document, "\n")
	var all []fault
	var dropped []string
	c, faults := read(document, base)
	// Leaving a line out can bring up more faults: those that a syntax error hid, or a clash with a default.
	for ; len(faults) > 0; c, faults = read(strings.Join(lines, "\n"), base) {
		if all = append(all, faults...); len(all) > maxFaults {
			base.Buzzer.Pin = NoPin
			base.rescuePassword(document)
			return base, report(path, slices.Compact(all))
		}
		for _, f := range faults {
			dropped = append(dropped, drop(lines, max(f.line-1, 0))...)
		}
	}
	// The wrong level would sound without end, and a driven pin could be shorted by a key on it.
	aboutBuzzer := regexp.MustCompile(fmt.Sprintf(`(?i)^[^#]*(buzzer|=\W*(gpio\s*)?%d\b)`, c.Buzzer.Pin))
	if slices.ContainsFunc(dropped, aboutBuzzer.MatchString) {
		c.Buzzer.Pin = NoPin
	}
	if c.Data, err = anchor(c.Data, filepath.Dir(path)); len(all) > 0 {
		c.rescuePassword(document)
		err = errors.Join(report(path, all), err)
	}
	return c, err
}

// drop blanks a line, and gives it after the header of its table. A header takes
// its keys with it, which would otherwise join the table above.
func drop(lines []string, at int) []string {
	isHeader := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "[") }
	var header string
	for _, line := range lines[:at] {
		if isHeader(line) && !isHeader(lines[at]) {
			header = line
		}
	}
	end := at + 1
	for isHeader(lines[at]) && end < len(lines) && !isHeader(lines[end]) {
		end++
	}
	dropped := append([]string{header}, lines[at:end]...)
	clear(lines[at:end])
	return dropped
}
