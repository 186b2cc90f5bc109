// Package gamefile plays a game file: JSON Lines with a set-up, then one move a line.
package gamefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"souschef/device/table"
	"souschef/game"
)

// LineError is a line that was refused.
type LineError struct {
	Line    int
	Refusal *game.RefusalError
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Refusal) }
func (e *LineError) Unwrap() error { return e.Refusal }

// An Opener starts a game from its set-up, as [table.Games] does.
type Opener interface {
	Open(setupJSON []byte) (*table.Game, error)
}

// Play plays a file, and calls onLine with each line's notices: none for the set-up.
// With an error it returns the game before that line, or nil if it never began.
func Play(file io.Reader, games Opener, onLine func(line int, g *table.Game, notices []game.Notice)) (*table.Game, error) {
	// Windows PowerShell writes UTF-16, with a byte-order mark.
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanLines)
	lines.Buffer(nil, table.MaxMoveBytes+len("\r\n"))

	var g *table.Game
	number := 0
	// After a failed read the scanner still returns the part of a line that it has.
	for lines.Scan() && lines.Err() == nil {
		number++
		if len(lines.Bytes()) > table.MaxMoveBytes {
			return g, tooLong(number)
		}
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		var notices []game.Notice
		var err error
		if g == nil {
			g, err = games.Open(line)
		} else {
			notices, err = g.Play(line)
		}
		if refusal, refused := errors.AsType[*game.RefusalError](err); refused {
			return g, &LineError{number, refusal}
		}
		onLine(number, g, notices)
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return g, tooLong(number + 1)
	case err != nil:
		return g, err
	case g == nil:
		return nil, &LineError{1, game.RefuseBecause(game.BadSetup, "no-setup", nil)}
	}
	return g, nil
}

func tooLong(line int) error {
	return &LineError{line, game.RefuseBecause(table.TooLarge, "line-too-long", game.Object{"max": table.MaxMoveBytes >> 10})}
}

// scanLines ends a line at LF, at CRLF or at a lone CR.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 || end == len(data)-1 && !atEOF:
		return bufio.ScanLines(data, atEOF)
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

// StateJSON encodes the state in which [Play] left a game, with the line that it
// refused, if any. Either argument may be nil.
func StateJSON(played *table.Game, refused *LineError) ([]byte, error) {
	var view any
	if played != nil {
		view = played.State().View()
	}
	more := map[string]any{}
	if refused != nil {
		more["refused"] = map[string]any{"line": refused.Line, "code": refused.Refusal.Code}
	}
	return table.StateJSON(view, more)
}
