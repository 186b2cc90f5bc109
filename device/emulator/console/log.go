package console

import (
	"slices"
	"strings"
	"sync"

	"souschef/device/text/tty"
)

const logLines = 5

// Log is a writer that keeps only its last few lines. A logger that writes
// here, and not to the terminal, cannot garble the picture.
type Log struct {
	written notifier

	mu    sync.Mutex
	lines []string
}

// NewLog returns an empty Log.
func NewLog() *Log {
	return &Log{written: newNotifier()}
}

// Write expects whole lines, as a slog handler writes them. It never waits for the terminal,
// and never fails.
func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for line := range strings.Lines(string(p)) {
		l.lines = append(l.lines, tty.Printable(strings.TrimRight(line, "\r\n")))
	}
	l.lines = l.lines[max(0, len(l.lines)-logLines):]
	l.written.notify()
	return len(p), nil
}

// Lines returns the lines that are kept, oldest first and safe to print. A nil
// Log has none.
func (l *Log) Lines() []string {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.lines)
}

func (l *Log) changes() notifier {
	if l == nil {
		return nil
	}
	return l.written
}
