package page

import (
	"slices"
	"testing"

	"souschef/hw"
)

func TestTheLCDsOwnSymbolsAreDrawnAndNotLeftToAFont(t *testing.T) {
	font := hw.Font{'⧗': {0b10001, 0, 0b00100}, 'ä': {0b01010}}
	want := []lcdCell{{Text: "ä"}, {Text: "5"}, {Text: "⧗", Dots: "M0 0h1v1h-1zM4 0h1v1h-1zM2 2h1v1h-1z"}}
	if got := lcdCells("ä5⧗", font); !slices.Equal(got, want) {
		t.Errorf("the cells are %q, want %q", got, want)
	}
}
