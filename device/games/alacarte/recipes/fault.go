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
	// scope is the game whose messages this package uses.
	scope = "alacarte"

	// Codes of refusals.
	badFile  = "bad-recipes"
	tooLarge = "too-large"

	// maxListed keeps a message readable however bad the file is.
	maxListed = 20
)

// A FileError says why a CSV file was refused. It wraps a [*game.RefusalError],
// whose code is "too-large" if the file exceeds a limit.
type FileError struct {
	faults []fault
}

// A fault is one error in a file. Its row is 0 if it concerns the whole file,
// and its column is empty if it concerns a whole row.
type fault struct {
	row    int
	column string
	err    error
}

func refuseFile(err error) error { return &FileError{faults: []fault{{err: err}}} }

func refuse(cause string, args game.Object) error { return game.RefuseBecause(badFile, cause, args) }

// Lines returns the row, column and cause of each fault, safe for a terminal.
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

// Unwrap returns the first fault.
func (e *FileError) Unwrap() error { return e.faults[0].err }

// english returns the printer for errors and reports whose caller supplies none.
var english = sync.OnceValue(func() text.Printer {
	return text.NewCatalog(map[string]fs.FS{scope: messages.Files}).English().ForGame(scope)
})

// excerpt shortens a cell for quoting in a message.
func excerpt(s string) string {
	if runes := []rune(s); len(runes) > game.MaxName {
		return string(runes[:game.MaxName]) + "..."
	}
	return s
}
