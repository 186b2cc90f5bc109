package text

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"souschef/game"
)

// seatName matches the key of the message "default-name", which is the same in every language.
var seatName = regexp.MustCompile(`^p[0-9]$`)

// IsSeatName reports whether a name looks like one that [Printer.Names] makes up.
func IsSeatName(name string) bool { return seatName.MatchString(NameKey(name)) }

// IsBlank reports whether nothing of a name can be seen.
func IsBlank(name string) bool { return NameKey(name) == "" }

// NameKey is equal for names that look alike: those that differ only in case,
// width, spacing or invisible characters.
func NameKey(name string) string {
	if isASCII(name) {
		name = strings.ToLower(name)
	} else {
		name = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(strings.Map(visible, name))))
	}
	return strings.Join(strings.Fields(name), " ")
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' })
}

func visible(r rune) rune {
	const brailleBlank = '\u2800'
	switch {
	case unicode.IsSpace(r), r == brailleBlank:
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

// Apart gives the seats of one game names that all differ. The second Red
// becomes "Red (2)", and a blank name becomes a seat's.
func Apart(names []string) []string {
	apart, taken := make([]string, len(names)), make(map[string]bool, len(names))
	take := func(seat int, name string) {
		if key := NameKey(name); key != "" && !taken[key] {
			apart[seat], taken[key] = name, true
		}
	}
	for seat, name := range names {
		take(seat, name)
	}
	for seat, name := range names {
		for n := 0; apart[seat] == ""; n++ {
			if IsBlank(name) || IsSeatName(name) {
				take(seat, fmt.Sprint("P", seat+1+n))
			} else {
				take(seat, Numbered(name, n+2))
			}
		}
	}
	return apart
}

// Numbered gives the name of the nth person of that name.
func Numbered(name string, n int) string {
	letters, number := []rune(strings.TrimSpace(name)), fmt.Sprintf(" (%d)", n)
	return string(letters[:min(len(letters), game.MaxName-len(number))]) + number
}
