package recipes

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"souschef/device/text/spreadsheet"
)

// escapeColour escapes a colour for a spreadsheet, and so that importing it
// again does not change it in [normaliseColour].
func escapeColour(s string) string {
	cell := spreadsheet.Escape(s)
	if normaliseColour(cell) == cell {
		return cell
	}
	first, size := utf8.DecodeRuneInString(cell)
	return spreadsheet.EscapeRune(first) + cell[size:]
}

// normaliseColour respells "ｒｅｄ" and "red.", which a game would not take for "red".
func normaliseColour(cell string) string {
	word := strings.TrimSuffix(width.Fold.String(cell), ".")
	if slices.Contains(chipColours, strings.ToLower(word)) {
		return word
	}
	return cell
}
