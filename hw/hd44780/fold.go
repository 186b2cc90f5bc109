package hd44780

import (
	"unicode"
	"unicode/utf8"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// substitutes are for the symbols that transliteration spells out or drops.
var substitutes = map[rune]rune{
	'\\': '/', '~': '-', '€': 'E', '™': 't', '©': 'c', '®': 'r',
	'↑': '^', '↓': 'v', '▲': '^', '▼': 'v', '▶': '>', '◀': '<',
	'★': '*', '☆': '*', '●': 'o', '♥': '*', '✓': 'v', '✗': 'x',
	'≤': '<', '≥': '>', '−': '-', 'ー': '-', '█': '#',
	'ь': '\'', 'ъ': '\'',
}

// nearest returns the code of the rune or, if the ROM lacks it, of the best single-cell
// substitute.
func (c charset) nearest(r rune) byte {
	if code, ok := c[r]; ok {
		return code
	}
	// A02 writes all of Russian in capitals, which reads better than a mixture
	// of Cyrillic capitals and Latin small letters.
	if code, ok := c[unicode.ToUpper(r)]; ok && unicode.Is(unicode.Cyrillic, r) {
		return code
	}
	for _, fold := range []func(rune) rune{halfWidthKana, substitute, baseLetter, latinInitial} {
		if code, ok := c[fold(r)]; ok {
			return code
		}
	}
	return c['?']
}

func substitute(r rune) rune { return substitutes[r] }

// baseLetter removes accents, and styles such as full width.
func baseLetter(r rune) rune {
	base, _ := utf8.DecodeRuneInString(norm.NFKD.String(string(r)))
	return base
}

// halfWidthKana converts kana to half-width katakana. It drops the voicing mark, which
// would take a second cell.
func halfWidthKana(r rune) rune {
	r = baseLetter(r)
	if 'ぁ' <= r && r <= 'ゖ' {
		r += 'ァ' - 'ぁ'
	}
	return width.LookupRune(r).Narrow()
}

// latinInitial returns the first letter of the rune's spelling in ASCII. Scripts
// without case get capitals, so that a name reads as initials.
func latinInitial(r rune) rune {
	spelling := unidecode.Unidecode(string(r))
	if spelling == "" || spelling == "[?]" {
		return '?'
	}
	initial := rune(spelling[0])
	for _, letter := range spelling {
		if unicode.IsLetter(r) && unicode.IsLetter(letter) {
			initial = letter // skips a leading apostrophe or the like
			break
		}
	}
	if unicode.Is(unicode.Lo, r) {
		return unicode.ToUpper(initial)
	}
	return initial
}
