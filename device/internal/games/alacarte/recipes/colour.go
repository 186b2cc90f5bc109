package recipes

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"souschef/device/internal/text/spreadsheet"
	"souschef/game/alacarte"
)

// escapeColour also keeps a colour from [usualColour].
func escapeColour(s string) string {
	cell := spreadsheet.Escape(s)
	if usualColour(cell) == cell {
		return cell
	}
	first, size := utf8.DecodeRuneInString(cell)
	return spreadsheet.EscapeRune(first) + cell[size:]
}

// usualColour respells "ｒｅｄ" and "red.", which a game would not take for "red".
func usualColour(cell string) string {
	word := strings.TrimSuffix(width.Fold.String(cell), ".")
	if slices.Contains(part(alacarte.DishField(), colour).Options, strings.ToLower(word)) {
		return word
	}
	return cell
}
