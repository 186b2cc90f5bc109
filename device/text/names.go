package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"souschef/game"
)

// defaultName matches the [NameKey] of the message "default-name", such as "P2",
// which is the same in every language.
var defaultName = regexp.MustCompile(`^p[0-9]$`)

// ProposeNames proposes a name for each of a number of players: the names of the last
// game, and then default names such as "P3".
func (p Printer) ProposeNames(last []string, players int) []string {
	names := slices.Clone(last[:min(players, len(last))])
	for len(names) < players {
		names = append(names, p.Say("default-name", "seat", len(names)+1))
	}
	return DistinctNames(names)
}

// IsDefaultName reports whether a name looks like a default name, such as "P2".
func IsDefaultName(name string) bool { return defaultName.MatchString(NameKey(name)) }

// IsBlank reports whether a name has no visible character.
func IsBlank(name string) bool { return NameKey(name) == "" }

// NameKey returns a key for comparing names. Names that differ only in case, width,
// spacing or invisible characters have the same key.
func NameKey(name string) string {
	if isPrintableASCII(name) {
		name = strings.ToLower(name)
	} else {
		name = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(strings.Map(dropInvisible, name))))
	}
	return strings.Join(strings.Fields(name), " ")
}

// PlayerKey is like [NameKey], but tells "ß" from "ss", since Weiß and Weiss are different people.
func PlayerKey(name string) string {
	const standIn = "\uE0DF" // A private-use character has no case to fold.
	return NameKey(strings.ReplaceAll(strings.ReplaceAll(name, "ß", standIn), "ẞ", standIn))
}

func isPrintableASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' })
}

// dropInvisible is for [strings.Map]. It also turns every kind of space into a plain one.
func dropInvisible(r rune) rune {
	const brailleBlank = '\u2800'
	switch {
	case unicode.IsSpace(r), r == brailleBlank:
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}

// DistinctNames makes the names of one game's players distinct. A second "Red" becomes
// "Red (2)", and a blank name becomes a default name such as "P2".
func DistinctNames(names []string) []string { return DistinctBy(PlayerKey, names) }

// DistinctBy is like [DistinctNames], but compares the names by another key.
func DistinctBy(keyOf func(name string) string, names []string) []string {
	distinct, taken := make([]string, len(names)), make(map[string]bool, len(names))
	assignIfFree := func(seat int, name string) {
		if key := keyOf(name); key != "" && !taken[key] {
			distinct[seat], taken[key] = name, true
		}
	}
	for seat, name := range names {
		assignIfFree(seat, name)
	}
	for seat, name := range names {
		for n := 0; distinct[seat] == ""; n++ {
			if IsBlank(name) || IsDefaultName(name) {
				assignIfFree(seat, fmt.Sprint("P", seat+1+n))
			} else {
				assignIfFree(seat, NumberedName(name, n+2))
			}
		}
	}
	return distinct
}

// NumberedName returns a name such as "Red (2)", cut to fit [game.MaxName].
func NumberedName(name string, n int) string {
	letters, number := []rune(strings.TrimSpace(name)), fmt.Sprintf(" (%d)", n)
	return string(letters[:min(len(letters), game.MaxName-len(number))]) + number
}
