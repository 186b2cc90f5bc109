package hw

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Cells reduces text to one rune for each character that a reader sees, so
// that counting runes counts display cells. An accent joins its letter where
// Unicode has a rune for both, and is left off otherwise. Control characters,
// direction marks and other invisible characters are dropped. The voicing marks
// of half-width katakana are characters of their own.
func Cells(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s // printable ASCII
	}
	var cells strings.Builder
	clusters := uniseg.NewGraphemes(norm.NFC.String(s))
	for clusters.Next() {
		filled := false
		for _, r := range clusters.Str() {
			if !filled && fillsCell(r) || r == 'ﾞ' || r == 'ﾟ' {
				cells.WriteRune(r)
				filled = true
			}
		}
	}
	return cells.String()
}

// fillsCell reports whether a rune takes up a cell. It excludes the invisible categories
// and accepts all else, so that private-use runes, which a [Font] may draw, and runes
// newer than Go's tables keep their cell.
func fillsCell(r rune) bool {
	return !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Mark)
}
