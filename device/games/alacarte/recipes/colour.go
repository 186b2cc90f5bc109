package recipes

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"souschef/device/text/spreadsheet"
)

// escapeColour escapes a colour so that neither a spreadsheet nor [normaliseColour] changes it.
func escapeColour(s string) string {
	cell := spreadsheet.Escape(s)
	if normaliseColour(cell) == cell {
		return cell
	}
	first, size := utf8.DecodeRuneInString(cell)
	return spreadsheet.EscapeRune(first) + cell[size:]
}

// normaliseColour changes "ｒｅｄ" and "red." to "red", since the rules would treat them as other colours.
func normaliseColour(cell string) string {
	word := strings.TrimSuffix(width.Fold.String(cell), ".")
	if slices.Contains(standardColours, strings.ToLower(word)) {
		return word
	}
	return cell
}
