package text

import (
	"fmt"
	"strings"
	"time"

	"souschef/game"
)

// formatArgument converts an argument to the text that a message shows. Numbers and
// booleans stay as they are, so that a template can test them.
func (p Printer) formatArgument(value any) any {
	switch value := value.(type) {
	case string:
		return Plain(value)
	case game.Name:
		return p.Name(string(value))
	case []game.Name:
		return formatList(p, value)
	case game.Term:
		return p.Term(string(value))
	case time.Duration:
		return FormatClock(value)
	case *game.RefusalError:
		return p.Error(value)
	case game.Notice:
		return p.Notice(value)
	case []string:
		return formatList(p, value)
	case []game.Term:
		return formatList(p, value)
	case []game.Notice:
		return formatList(p, value)
	}
	return value
}

func formatList[T any](p Printer, items []T) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(p.formatArgument(item))
	}
	return strings.Join(words, p.Say("separator"))
}

// FormatClock formats a duration as minutes and seconds. It rounds up, so that a
// countdown reads 0:00 only when it is over.
func FormatClock(d time.Duration) string {
	seconds := (d + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
