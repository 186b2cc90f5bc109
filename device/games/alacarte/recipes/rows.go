package recipes

import (
	"iter"
	"slices"
	"strings"

	"souschef/device/text/spreadsheet"
)

// A row is one record of a file, numbered as in a spreadsheet. Its cells are trimmed.
type row struct {
	number int
	cells  []string
	// unclosed is the position, from 1, of a cell whose quote never ends.
	unclosed int
}

func (r row) cell(i int) string {
	if i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// first returns the first cell that is not empty.
func (r row) first() string {
	if i := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" }); i >= 0 {
		return r.cells[i]
	}
	return ""
}

// rows yields the rows that are not empty. encoding/csv is not used, since it either
// refuses a space after a quote, or lets a stray quote swallow the rows below.
func rows(content string, separator byte) iter.Seq[row] {
	return func(yield func(row) bool) {
		rest := content
		for number := 1; rest != ""; number++ {
			r := row{number: number}
			for more := true; more; {
				cell, after, closed := cutCell(rest, separator)
				r.cells = append(r.cells, strings.TrimFunc(cell, spreadsheet.IsPadding))
				if !closed {
					r.unclosed = len(r.cells)
				}
				more = after != "" && after[0] == separator
				rest = after[min(1, len(after)):]
			}
			if r.first() != "" && !yield(r) {
				return
			}
		}
	}
}

// cutCell returns the first cell, and the rest of s from the separator or newline that ends it.
// closed is false if the cell opens a quote and never closes it.
func cutCell(s string, separator byte) (cell, rest string, closed bool) {
	s = strings.TrimLeft(s, " ")
	inner, opened := strings.CutPrefix(s, `"`)
	if opened {
		if end := closingQuote(inner); end >= 0 {
			rest = strings.TrimLeft(inner[end+1:], " ")
			if rest == "" || rest[0] == separator || rest[0] == '\n' {
				return strings.ReplaceAll(inner[:end], `""`, `"`), rest, true
			}
		}
	}
	end := strings.IndexFunc(s, func(r rune) bool { return r == rune(separator) || r == '\n' })
	if end < 0 {
		end = len(s)
	}
	return s[:end], s[end:], !opened || strings.Count(s[:end], `"`)%2 == 0
}

func closingQuote(s string) int {
	for i := 0; i < len(s); i++ {
		if strings.HasPrefix(s[i:], `""`) {
			i++
		} else if s[i] == '"' {
			return i
		}
	}
	return -1
}
