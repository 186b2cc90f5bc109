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

// maxLCDName is the most cells that a name takes, which leaves half a row for the message.
const maxLCDName = 7

// nameSeparator joins a printer's players in one string, because a slice would stop
// printers from being comparable. It is not valid UTF-8, so no name contains it.
const nameSeparator = "\xff"

// WithPlayers returns a printer that keeps these players' names distinct on the LCD.
func (p Printer) WithPlayers(players []string) Printer {
	p.players = strings.Join(players, nameSeparator)
	return p
}

// Name returns a player's name as a message shows it. On the LCD it is cut to fit.
func (p Printer) Name(name string) string {
	if !p.lcd {
		return Plain(name)
	}
	return cutName(p.FullName(name), maxLCDName)
}

// FullName is like [Printer.Name], but for places with more room. It changes a name
// only if the LCD would confuse it with another player's.
func (p Printer) FullName(name string) string {
	players := strings.Split(p.players, nameSeparator)
	if seat := slices.Index(players, name); p.lcd && seat >= 0 {
		return p.PlayerLabels(players)[seat]
	}
	return Plain(name)
}

// PlayerLabels returns the LCD's [Printer.FullName] of each of a game's players. The game
// need not be the one that the printer is for.
func (p Printer) PlayerLabels(players []string) []string {
	return p.DistinctLabels(players, maxLCDName)
}

// DistinctLabels returns a label for each name, such that the labels look different on the
// LCD when they are cut to a width. Names that would look alike are first spelt in
// Latin letters, then shortened in the middle, and as a last resort numbered.
func (p Printer) DistinctLabels(names []string, width int) []string {
	labels := make([]string, len(names))
	for i, name := range names {
		labels[i] = Plain(name)
	}
	for _, relabel := range []func(i int) string{
		func(i int) string { return romanised(labels[i]) },
		func(i int) string { return withoutMiddle(labels[i], width) },
		func(i int) string { return withEnding(romanised(Plain(names[i])), "…"+strconv.Itoa(i+1), width) },
	} {
		keys, count := make([]string, len(labels)), map[string]int{}
		for i, label := range labels {
			keys[i] = p.LCDKey(cutName(label, width))
			count[keys[i]]++
		}
		if len(count) == len(labels) {
			break
		}
		for i, key := range keys {
			if count[key] > 1 {
				labels[i] = relabel(i)
			}
		}
	}
	return labels
}

// LCDKey returns a key that is the same for texts that may look alike on the LCD. The
// LCD shows a letter that it lacks as the first letter of its Latin spelling. In
// Japanese it has katakana, which it also uses for hiragana.
func (p Printer) LCDKey(s string) string {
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

// numberSuffix matches the end of a name from [NumberedName].
var numberSuffix = regexp.MustCompile(`\([0-9]\)$`)

// cutName cuts a name to a width, and keeps the number that [NumberedName] added.
func cutName(name string, width int) string {
	if len([]rune(hw.Cells(name))) <= width {
		return name
	}
	if number := numberSuffix.FindString(name); number != "" {
		return withEnding(name, number, width)
	}
	return withEnding(name, "…", width)
}

// withEnding appends an ending to as much of a name as then fits the width.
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
	if isPrintableASCII(name) || spelling == "" {
		return name
	}
	return Plain(strings.ToUpper(spelling[:1]) + spelling[1:])
}
