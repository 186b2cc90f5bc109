package text

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"souschef/game"
)

// argument puts a value into the words in which a message shows it.
func (p Printer) argument(value any) any {
	switch value := value.(type) {
	case string:
		return Plain(value)
	case game.Name:
		return p.Name(string(value))
	case []game.Name:
		return joined(p, value)
	case game.Term:
		return p.Term(string(value))
	case time.Duration:
		return Clock(value)
	case *game.RefusalError:
		return p.Error(value)
	case game.Notice:
		return p.Notice(value)
	case []string:
		return joined(p, value)
	case []game.Term:
		return joined(p, value)
	case []game.Notice:
		return joined(p, value)
	}
	return value
}

func joined[T any](p Printer, items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(p.argument(item))
	}
	return strings.Join(words, p.Say("separator"))
}

// Clock writes a time as minutes and seconds. It rounds up, so that a
// countdown reads 0:00 only when it is over.
func Clock(d time.Duration) string {
	seconds := (d + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Plain keeps control characters in players' text from affecting a terminal or a layout.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case isControl(r):
			return -1
		}
		return r
	}, s)
}

// PlainJSON escapes the control characters that JSON itself lets through.
func PlainJSON(encoded []byte) string {
	var escaped strings.Builder
	for _, r := range string(encoded) {
		if isControl(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func isControl(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
