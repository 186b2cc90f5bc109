package checkup

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"souschef/game"
)

// bootFaults says, for each code of a boot report, whether it is a fault.
var bootFaults = map[string]bool{
	"upgraded": false, "upgrade-older": false, "data-mended": false,
	"upgrade-damaged": true, "upgrade-foreign": true, "upgrade-failed": true, "data-unusable": true,
}

// ReadBootReport reads the report of what the system did before the daemon started. Each
// line is a code, with an optional detail after a space. A missing file means that there
// is nothing to report.
func ReadBootReport(path string) ([]Finding, error) {
	report, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var findings []Finding
	for line := range strings.Lines(string(report)) {
		code, detail, _ := strings.Cut(strings.TrimSpace(line), " ")
		if fault, known := bootFaults[code]; known {
			findings = append(findings, Finding{game.Notice{Code: code, Args: game.Object{"detail": detail}}, fault})
		}
	}
	return findings, err
}
