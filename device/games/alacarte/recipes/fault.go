package recipes

import (
	"io/fs"
	"strings"
	"sync"

	"souschef/device/games/alacarte/messages"
	"souschef/device/text"
	"souschef/game"
)

const (
	// scope is where this package's messages are.
	scope = "alacarte"

	// Codes of refusals.
	badFile  = "bad-recipes"
	tooLarge = "too-large"

	// maxListed keeps a message readable however bad the file is.
	maxListed = 20
)

// A FileError is why a CSV file was refused. It wraps a [*game.RefusalError],
// whose code is "too-large" past a limit.
type FileError struct {
	faults []fault
}

// A fault has no row if it is the whole file's, and no column if the whole row's.
type fault struct {
	row    int
	column string
	err    error
}

func refuseFile(err error) error { return &FileError{faults: []fault{{err: err}}} }

func refuse(cause string, args game.Object) error { return game.RefuseBecause(badFile, cause, args) }

// Lines gives the row, column and cause of each fault, safe for a terminal.
func (e *FileError) Lines(words text.Printer) []string {
	words = words.ForGame(scope)
	var lines []string
	for i, f := range e.faults {
		if i == maxListed {
			return append(lines, words.Say("import.more-faults", "count", len(e.faults)-i))
		}
		lines = append(lines, words.Say("import.fault", "row", f.row, "column", f.column, "cause", words.Error(f.err)))
	}
	return lines
}

func (e *FileError) Error() string { return strings.Join(e.Lines(english()), "\n") }

// Unwrap gives the first fault.
func (e *FileError) Unwrap() error { return e.faults[0].err }

// english is for errors and reports that are made where the caller has no printer.
var english = sync.OnceValue(func() text.Printer {
	return text.NewCatalog(map[string]fs.FS{scope: messages.Files}).English().ForGame(scope)
})

// excerpt keeps a message short however long a cell is.
func excerpt(s string) string {
	if runes := []rune(s); len(runes) > game.MaxName {
		return string(runes[:game.MaxName]) + "..."
	}
	return s
}
