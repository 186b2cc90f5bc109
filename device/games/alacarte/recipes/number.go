package recipes

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	// numeral matches a number, with an optional spreadsheet text prefix (' or =") and unit.
	numeral = lazyRegexp(`^(?:'|="?)?[+x×]?\s*(\d+(?:[.,]\d*)?(?:e[+-]?\d+)?)"?\s*(?:x|×|pts?\.?|points?|grains?)?$`)
	// thousands matches "1.000" and "1,000", which could mean 1 or 1000.
	thousands = lazyRegexp(`^[1-9]\d{0,2}[.,]\d{3}$`)
	rangeMark = lazyRegexp(`\s*(?:[\p{Pd}−~]|\.\.+|to|bis)\s*`)
	dashes    = lazyRegexp(`^[\p{Pd}−ー]+$`)
)

// parseNumber reads a whole number as people and spreadsheets write it.
func parseNumber(cell string) (n int, ok bool) {
	if isDash(cell) {
		return 0, true
	}
	found := numeral().FindStringSubmatch(strings.Map(asciiDigit, fold(cell)))
	if found == nil || thousands().MatchString(found[1]) {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(found[1], ",", ".", 1), 64)
	if err != nil || value != math.Trunc(value) || value > math.MaxInt32 {
		return 0, false
	}
	return int(value), true
}

// parseRange reads "3-5", or "3" for a range of one.
func parseRange(cell string) (low, high int, ok bool) {
	if n, ok := parseNumber(cell); ok {
		return n, n, true
	}
	ends := rangeMark().Split(fold(cell), 3)
	if len(ends) != 2 {
		return 0, 0, false
	}
	low, lowOK := parseNumber(ends[0])
	high, highOK := parseNumber(ends[1])
	return low, high, lowOK && highOK
}

func isNumber(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

// isDash reports whether a cell is the dash that accounting formats show for zero.
func isDash(cell string) bool { return dashes().MatchString(fold(cell)) }

// isNullWord reports whether a cell is a word that programs write for a missing value.
func isNullWord(cell string) bool {
	return slices.Contains([]string{"none", "no", "nil", "null", "n/a", "na", "nan", `\n`}, fold(cell))
}

// asciiDigit converts a digit of any script to ASCII. Unicode orders each script's digits from zero to nine.
func asciiDigit(r rune) rune {
	for _, run := range unicode.Nd.R16 {
		if zero := rune(run.Lo); zero <= r && r <= rune(run.Hi) {
			return '0' + (r-zero)%10
		}
	}
	return r
}
