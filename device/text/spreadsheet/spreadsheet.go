// Package spreadsheet lets text survive a spreadsheet, by two of its own
// conventions: an apostrophe before what would be taken for a formula or a
// value, and _x001B_ for a character that cannot stand for itself.
package spreadsheet

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"souschef/device/text"
)

const (
	formulaStarts = "=+-@＝＋－＠"
	byteOrderMark = "\uFEFF"
)

var (
	notText   = lazily(`^(?:[=+\-@＝＋－＠#]|//|[\pN\p{Sc}.,(][^\pL]*(?:[eE][^\pL]+)?$|\pN+[ /-]\pL{3}[^\pL]*$|(?i:true|false)$)`)
	totalWord = lazily(`(?i)^((grand |sub-?)?totals?|sum|summe|gesamt|average|合計|합계)\s*(:.*|\(.*\))?$`)
	escaped   = lazily(`_x[0-9A-F]{4}_`)
	// colourCode comes with text that was copied from a terminal.
	colourCode = lazily(`\x1B\[[0-9;]*m`)
)

// lazily compiles a pattern at its first use, since most runs write no CSV.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// IsTotal reports whether a cell labels a row of sums.
func IsTotal(cell string) bool { return totalWord().MatchString(cell) }

// needsGuard looks past apostrophes, so that 'Nduja needs none and keeps its own.
func needsGuard(cell string) bool {
	bare := strings.TrimLeft(cell, "'")
	return notText().MatchString(bare) || IsTotal(bare)
}

// Escape gives a cell that a spreadsheet takes for text, and from which Unescape
// gets s.
func Escape(s string) string {
	// Where semicolons separate, what follows one would start a cell.
	splits := strings.ContainsAny(s, formulaStarts)
	var cell strings.Builder
	for i, r := range s {
		char := string(r)
		outer := i == 0 || i+len(char) == len(s)
		lost := tidy(char) != char || char == byteOrderMark || outer && IsPadding(r)
		if lost || splits && r == ';' || strings.HasPrefix(s[i:], "_x") {
			char = EscapeRune(r)
		}
		cell.WriteString(char)
	}
	if needsGuard(cell.String()) {
		return "'" + cell.String()
	}
	return cell.String()
}

// EscapeRune gives the code that stands for a character.
func EscapeRune(r rune) string { return fmt.Sprintf("_x%04X_", r) }

// Unescape gives the text that a cell stands for.
func Unescape(cell string) string {
	cell = tidy(cell)
	if needsGuard(cell) {
		cell = strings.TrimPrefix(cell, "'")
	}
	return escaped().ReplaceAllStringFunc(cell, func(code string) string {
		char, err := strconv.Unquote(`"\u` + code[2:6] + `"`)
		if err != nil {
			return code // half of a surrogate pair
		}
		return char
	})
}

// tidy removes characters that get into a name by accident.
func tidy(cell string) string {
	return text.Plain(strings.ReplaceAll(colourCode().ReplaceAllString(cell, ""), "\u00A0", " "))
}

// IsPadding reports whether a character is trimmed from the ends of a cell.
func IsPadding(r rune) bool { return unicode.IsSpace(r) || r == '\u200B' }
