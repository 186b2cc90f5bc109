// Package spreadsheet escapes CSV cells so that a spreadsheet keeps them as text. It
// uses two conventions of spreadsheets: an apostrophe before a cell that would be read
// as a formula or a value, and a code such as _x001B_ for a character that would be lost.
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
	// formulaOrValue matches a cell that would be read as a formula, a comment, a
	// number, a date or a boolean.
	formulaOrValue = lazyRegexp(`^(?:[=+\-@＝＋－＠#]|//|[\pN\p{Sc}.,(][^\pL]*(?:[eE][^\pL]+)?$|\pN+[ /-]\pL{3}[^\pL]*$|(?i:true|false)$)`)
	totalWord      = lazyRegexp(`(?i)^((grand |sub-?)?totals?|sum|summe|gesamt|average|合計|합계)\s*(:.*|\(.*\))?$`)
	escapeCode     = lazyRegexp(`_x[0-9A-F]{4}_`)
	// colourCode matches the escape sequences in text that was copied from a terminal.
	colourCode = lazyRegexp(`\x1B\[[0-9;]*m`)
)

// lazyRegexp compiles a pattern at its first use, since most runs write no CSV.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// IsTotal reports whether a cell labels a row of sums.
func IsTotal(cell string) bool { return totalWord().MatchString(cell) }

// needsApostrophe reports whether a cell must be marked as text. It ignores leading
// apostrophes, so that a name such as 'Nduja is written and read back unchanged.
func needsApostrophe(cell string) bool {
	bare := strings.TrimLeft(cell, "'")
	return formulaOrValue().MatchString(bare) || IsTotal(bare)
}

// Escape returns a cell that a spreadsheet reads as text. [Unescape] reverses it.
func Escape(s string) string {
	// A spreadsheet that splits at semicolons could find a formula after one.
	mayHideFormula := strings.ContainsAny(s, formulaStarts)
	var cell strings.Builder
	for i, r := range s {
		char := string(r)
		atEdge := i == 0 || i+len(char) == len(s)
		wouldBeLost := tidy(char) != char || char == byteOrderMark || atEdge && IsPadding(r)
		if wouldBeLost || mayHideFormula && r == ';' || strings.HasPrefix(s[i:], "_x") {
			char = EscapeRune(r)
		}
		cell.WriteString(char)
	}
	if needsApostrophe(cell.String()) {
		return "'" + cell.String()
	}
	return cell.String()
}

// EscapeRune returns the code that stands for a character.
func EscapeRune(r rune) string { return fmt.Sprintf("_x%04X_", r) }

// Unescape returns the text that a cell stands for.
func Unescape(cell string) string {
	cell = tidy(cell)
	if needsApostrophe(cell) {
		cell = strings.TrimPrefix(cell, "'")
	}
	return escapeCode().ReplaceAllStringFunc(cell, func(code string) string {
		char, err := strconv.Unquote(`"\u` + code[2:6] + `"`)
		if err != nil {
			return code // half of a surrogate pair
		}
		return char
	})
}

// tidy removes colour codes and control characters, and turns no-break spaces into
// plain ones. They get into a cell by accident when text is pasted.
func tidy(cell string) string {
	return text.Plain(strings.ReplaceAll(colourCode().ReplaceAllString(cell, ""), "\u00A0", " "))
}

// IsPadding reports whether a character is trimmed from the ends of a cell.
func IsPadding(r rune) bool { return unicode.IsSpace(r) || r == '\u200B' }
