package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gosimple/unidecode"
	"golang.org/x/text/unicode/norm"

	"souschef/hw"
)

// maxLCDName leaves half a row for what is said of the player.
const maxLCDName = 7

// seatSeparator joins a printer's seats, so that it stays comparable. No name has one.
const seatSeparator = "\xff"

// Among gives a printer that tells these players from each other on the LCD.
func (p Printer) Among(seats []string) Printer {
	p.seats = strings.Join(seats, seatSeparator)
	return p
}

// Name gives a player's name as it stands within a message.
func (p Printer) Name(name string) string {
	if !p.lcd {
		return Plain(name)
	}
	return cutName(p.FullName(name), maxLCDName)
}

// FullName is Name where there is more room. A name is shortened only to tell it from another.
func (p Printer) FullName(name string) string {
	seats := strings.Split(p.seats, seatSeparator)
	if seat := slices.Index(seats, name); p.lcd && seat >= 0 {
		return p.SeatLabels(seats)[seat]
	}
	return Plain(name)
}

// SeatLabels is FullName for each player of any game.
func (p Printer) SeatLabels(seats []string) []string { return p.Labels(seats, maxLCDName) }

// Labels gives names that still differ on the LCD when they are cut to a width.
// Those that would not are spelt in Latin letters, or else lose their middle, or
// else are numbered.
func (p Printer) Labels(names []string, width int) []string {
	labels := make([]string, len(names))
	for i, name := range names {
		labels[i] = Plain(name)
	}
	for _, relabel := range []func(i int) string{
		func(i int) string { return romanised(labels[i]) },
		func(i int) string { return withoutMiddle(labels[i], width) },
		func(i int) string { return withEnding(romanised(Plain(names[i])), "…"+strconv.Itoa(i+1), width) },
	} {
		looks, count := make([]string, len(labels)), map[string]int{}
		for i, label := range labels {
			looks[i] = p.Look(cutName(label, width))
			count[looks[i]]++
		}
		if len(count) == len(labels) {
			break
		}
		for i, look := range looks {
			if count[look] > 1 {
				labels[i] = relabel(i)
			}
		}
	}
	return labels
}

// Look is equal for texts that an LCD may show alike, since it has only an
// initial for a letter that it lacks. One that speaks Japanese has the kana.
func (p Printer) Look(s string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII {
			return unicode.ToLower(r)
		}
		r = []rune(norm.NFKD.String(string(r)))[0]
		spelling := strings.ToLower(unidecode.Unidecode(string(r)))
		switch i := strings.IndexFunc(spelling, unicode.IsLetter); {
		case p.language.Tag == "ja" && unicode.Is(unicode.Hiragana, r):
			return r + 'ァ' - 'ぁ'
		case p.language.Tag == "ja" && unicode.Is(unicode.Katakana, r):
			return r
		case i >= 0:
			return rune(spelling[i])
		}
		return '?'
	}, hw.Cells(s))
}

// namesakeNumber matches the end of a name from [Numbered].
var namesakeNumber = regexp.MustCompile(`\([0-9]\)$`)

// cutName keeps a namesake's number.
func cutName(name string, width int) string {
	if len([]rune(hw.Cells(name))) <= width {
		return name
	}
	if number := namesakeNumber.FindString(name); number != "" {
		return withEnding(name, number, width)
	}
	return withEnding(name, "…", width)
}

func withEnding(name, ending string, width int) string {
	cells := []rune(hw.Cells(name))
	return string(cells[:min(len(cells), max(width-len([]rune(ending)), 0))]) + ending
}

func withoutMiddle(name string, width int) string {
	cells := []rune(hw.Cells(name))
	if len(cells) <= width {
		return name
	}
	return withEnding(name, "…"+string(cells[len(cells)-(width-1)/2:]), width)
}

func romanised(name string) string {
	spelling := strings.TrimSpace(unidecode.Unidecode(norm.NFC.String(name)))
	if isASCII(name) || spelling == "" {
		return name
	}
	return Plain(strings.ToUpper(spelling[:1]) + spelling[1:])
}
