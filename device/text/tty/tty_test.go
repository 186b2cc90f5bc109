package tty_test

import (
	"testing"

	"souschef/device/text/tty"
)

func TestPrintableDisarmsControls(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë 太郎":         "Zoë 太郎",
		"\x1b[2Jred\a":   "?[2Jred?",
		"a\r\nb\tc":      "a??b?c",
		"\u009b1m\u202e": "?1m?",
	} {
		if got := tty.Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCells(t *testing.T) {
	for text, want := range map[string]int{
		"":          0,
		"Zoë":       3,
		"Zoe\u0308": 3,
		"太郎":        4,
		"민준":        4,
		"ﾀﾛｳ":       3,
		"ＡＢ":        4,
	} {
		if got := tty.Cells(text); got != want {
			t.Errorf("Cells(%q) = %d, want %d", text, got, want)
		}
	}
}
