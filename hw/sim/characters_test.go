package sim

import "testing"

func TestROMsCoverEveryCode(t *testing.T) {
	if want := 0x100 - 0x10; len(romA00) != want || len(romA02) != want {
		t.Errorf("A00 has %d codes and A02 has %d, want %d", len(romA00), len(romA02), want)
	}
}
