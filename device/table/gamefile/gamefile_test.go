package gamefile_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/game"
	"souschef/game/rush"
)

const (
	setup = `{"game":"rush","players":["Zoë"]}`
	start = `{"move":"start"}`
	file  = setup + "\n\n \t\n" + start + "\n"
)

func play(file io.Reader) (g *table.Game, lines []int, err error) {
	g, err = gamefile.Play(file, table.Games{rush.Rules{}}, func(line int, _ *table.Game, _ []game.Notice) {
		lines = append(lines, line)
	})
	return g, lines, err
}

func utf16(t *testing.T, order unicode.Endianness, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func padded(line string, size int) string { return line + strings.Repeat(" ", size-len(line)) }

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	crlf := strings.ReplaceAll(file, "\n", "\r\n")
	for name, saved := range map[string]string{
		"LF":                file,
		"CRLF":              crlf,
		"CR":                strings.ReplaceAll(file, "\n", "\r"),
		"no last newline":   strings.TrimSpace(file),
		"byte-order mark":   "\uFEFF" + file,
		"UTF-16":            utf16(t, unicode.LittleEndian, crlf),
		"UTF-16 big-endian": utf16(t, unicode.BigEndian, file),
	} {
		t.Run(name, func(t *testing.T) {
			for _, reader := range []io.Reader{strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved))} {
				g, lines, err := play(reader)
				if err != nil || !slices.Equal(lines, []int{1, 4}) {
					t.Fatalf("played lines %v, %v; want 1 and 4", lines, err)
				}
				if got := g.State().View().(rush.View).Players[0]; got != "Zoë" {
					t.Errorf("the player is %q, want Zoë", got)
				}
			}
		})
	}
}

func TestALineMayFillTheLimit(t *testing.T) {
	for _, end := range []string{"", "\n", "\r\n"} {
		if _, _, err := play(strings.NewReader(setup + "\n" + padded(start, 64<<10) + end)); err != nil {
			t.Errorf("ending in %q: %v", end, err)
		}
	}
}

func TestARefusalNamesItsLine(t *testing.T) {
	for _, tt := range []struct {
		name, file string
		line       int
		cause      string
	}{
		{"an empty file", "\n\n", 1, "no-setup"},
		{"a move before the set-up", "\n" + start, 2, "missing-field"},
		{"after blank lines", file + "\r\n" + start, 6, "wrong-phase"},
		{"Latin-1", strings.ReplaceAll(file, "ë", "\xeb"), 1, "not-utf8"},
		{"two moves on a line", setup + "\n" + start + start, 2, "not-json"},
		{"one byte too long", setup + "\n" + padded(start, 64<<10+1) + "\n", 2, "line-too-long"},
		{"far too long", setup + "\n" + padded(start, 1<<20), 2, "line-too-long"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			_, _, err := play(strings.NewReader(tt.file))
			got, ok := errors.AsType[*gamefile.LineError](err)
			if !ok || got.Line != tt.line || got.Refusal.Cause.Code != tt.cause {
				t.Errorf("Play() = %v, want %s at line %d", err, tt.cause, tt.line)
			}
		})
	}
}

func TestAFailedReadIsNotBlamedOnTheLineItCut(t *testing.T) {
	fault := errors.New("input/output error")
	_, _, err := play(io.MultiReader(strings.NewReader(file+`{"move":"ti`), iotest.ErrReader(fault)))
	if !errors.Is(err, fault) {
		t.Errorf("Play() = %v, want %v", err, fault)
	}
}
