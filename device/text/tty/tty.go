// Package tty makes text safe for a terminal, and measures it in a terminal's cells.
package tty

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Unshowable replaces a character that must not reach the terminal.
const Unshowable = '?'

// Printable replaces control characters, and others that are not graphic, with [Unshowable].
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return Unshowable
		}
		return r
	}, text)
}

// RuneCells returns how many cells a printable rune takes.
func RuneCells(r rune) int {
	if unicode.In(r, unicode.Mn, unicode.Me) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// Cells returns how many cells printable text takes.
func Cells(text string) (cells int) {
	for _, r := range text {
		cells += RuneCells(r)
	}
	return cells
}
