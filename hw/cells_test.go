package hw_test

import (
	"testing"
	"unicode"

	"souschef/hw"
)

func TestCells(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"ASCII":                        {"Red 2:47 ~", "Red 2:47 ~"},
		"accent typed apart":           {"Zoe\u0308", "Zoë"},
		"accents with no joint rune":   {"q\u0323\u0307!", "q!"},
		"accent on nothing":            {"\u0301a", "a"},
		"Hangul typed as jamo":         {"\u1112\u1161\u11ab", "한"},
		"Thai vowels and tones":        {"น้ำดี", "นด"},
		"family emoji":                 {"👨\u200d👩\u200d👧x", "👨x"},
		"half-width voicing marks":     {"ｶﾞﾗｽ ﾊﾟﾝ", "ｶﾞﾗｽ ﾊﾟﾝ"},
		"full-width voicing mark":      {"カ\u3099ス", "ガス"},
		"flags":                        {"🇩🇪🇫🇷", "🇩🇫"},
		"terminal escape":              {"a\x1b[2J\x7f\u009bb", "a[2Jb"},
		"line ends":                    {"a\r\nb\u2028c\t", "abc"},
		"direction marks":              {"\u202eab\u2066\u200f", "ab"},
		"byte-order mark, soft hyphen": {"\ufeffa\u00adb", "ab"},
		"private use":                  {"\ue000\ue001", "\ue000\ue001"},
		"invalid UTF-8":                {"a\xffb", "a\ufffdb"},
	} {
		if got := hw.Cells(c.text); got != c.want {
			t.Errorf("%s: Cells(%+q) = %+q, want %+q", name, c.text, got, c.want)
		}
	}
}

func TestCellsDropsEveryControl(t *testing.T) {
	for r := range rune(0x2100) {
		if !unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			continue
		}
		if got := hw.Cells("a" + string(r) + "b"); got != "ab" {
			t.Errorf("%U gave %+q", r, got)
		}
	}
}

func TestCellsCopiesNoASCII(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { hw.Cells("R1  2:47  Pay 21") }); n != 0 {
		t.Errorf("%v allocations, want none", n)
	}
}
