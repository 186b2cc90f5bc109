package recipes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"souschef/device/internal/text"
	"souschef/game/alacarte"
)

// Text survives a spreadsheet by two of its own conventions: an apostrophe
// before what would be taken for a formula or a value, and _x001B_ for a
// character that cannot stand for itself.

const formulaStarts = "=+-@＝＋－＠"

var (
	notText = lazily(`^(?:[=+\-@＝＋－＠#]|//|[\pN\p{Sc}.,(][^\pL]*(?:[eE][^\pL]+)?$|\pN+[ /-]\pL{3}[^\pL]*$|(?i:true|false)$)`)
	escaped = lazily(`_x[0-9A-F]{4}_`)
	// colourCode comes with text that was copied from a terminal.
	colourCode = lazily(`\x1B\[[0-9;]*m`)
)

// needsGuard looks past apostrophes, so that 'Nduja needs none and keeps its own.
func needsGuard(cell string) bool {
	bare := strings.TrimLeft(cell, "'")
	return notText().MatchString(bare) || totalWord().MatchString(bare)
}

// Escape gives a cell that a spreadsheet takes for text, and from which unescape
// gets s.
func Escape(s string) string {
	// Where semicolons separate, what follows one would start a cell.
	splits := strings.ContainsAny(s, formulaStarts)
	var cell strings.Builder
	for i, r := range s {
		char := string(r)
		outer := i == 0 || i+len(char) == len(s)
		lost := tidy(char) != char || char == byteOrderMark || outer && isPadding(r)
		if lost || splits && r == ';' || strings.HasPrefix(s[i:], "_x") {
			char = escapeRune(r)
		}
		cell.WriteString(char)
	}
	if needsGuard(cell.String()) {
		return "'" + cell.String()
	}
	return cell.String()
}

func escapeRune(r rune) string { return fmt.Sprintf("_x%04X_", r) }

// escapeColour also keeps a colour from [usualColour].
func escapeColour(s string) string {
	cell := Escape(s)
	if usualColour(cell) == cell {
		return cell
	}
	first, size := utf8.DecodeRuneInString(cell)
	return escapeRune(first) + cell[size:]
}

// usualColour respells "ｒｅｄ" and "red.", which a game would not take for "red".
func usualColour(cell string) string {
	word := strings.TrimSuffix(width.Fold.String(cell), ".")
	if slices.Contains(part(alacarte.DishField(), colour).Options, strings.ToLower(word)) {
		return word
	}
	return cell
}

func unescape(cell string) string {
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

// tidy takes out what nobody means to type in a name.
func tidy(cell string) string {
	return text.Plain(strings.ReplaceAll(colourCode().ReplaceAllString(cell, ""), "\u00A0", " "))
}

func isPadding(r rune) bool { return unicode.IsSpace(r) || r == '\u200B' }
