package console

import (
	"errors"
	"os"

	"golang.org/x/term"
)

// The escape sequences that every terminal in use understands.
const (
	alternateScreen, mainScreen = "\x1b[?1049h", "\x1b[?1049l"
	hideCursor, showCursor      = "\x1b[?25l", "\x1b[?25h"
	wrapOff, wrapOn             = "\x1b[?7l", "\x1b[?7h"

	clearScreen = "\x1b[2J"
	clearToEnd  = "\x1b[K"
	moveToRow   = "\x1b[%d;1H"
	setStyle    = "\x1b[%sm"
	resetStyle  = "\x1b[m"
	bell        = "\a"
)

// size is a window's size in cells.
type size struct{ columns, rows int }

// enterFullScreen sets the terminal up, and returns a function that restores it.
func enterFullScreen(in, out *os.File) (restore func() error, err error) {
	restoreOutput, err := enableEscapes(out)
	if err != nil {
		return nil, err
	}
	saved, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return nil, errors.Join(err, restoreOutput())
	}
	restore = func() error {
		_, err := out.WriteString(resetStyle + wrapOn + showCursor + mainScreen)
		return errors.Join(err, term.Restore(int(in.Fd()), saved), restoreOutput())
	}
	if _, err := out.WriteString(alternateScreen + hideCursor + wrapOff); err != nil {
		return nil, errors.Join(err, restore())
	}
	return restore, nil
}

// windowSize returns the terminal's size, or 80x24 for one that reports none, such as a serial line.
func windowSize(out *os.File) size {
	columns, rows, err := term.GetSize(int(out.Fd()))
	if err != nil || columns == 0 || rows == 0 {
		return size{80, 24}
	}
	return size{columns, rows}
}
