package board

import "testing"

func TestOutputsDriveOnlyTheirOwnLines(t *testing.T) {
	chip := &fakeChip{name: "pinctrl-rp1", lines: 28}
	outputs, err := chip.open().Outputs(7, 24, 8)
	if err != nil {
		t.Fatal(err)
	}
	if err := outputs.Out(0b1000101); err != nil || chip.levels != 0b101 {
		t.Errorf("got the levels %b, %v", chip.levels, err)
	}
	if err := outputs.Close(); err != nil || chip.claimed != nil {
		t.Errorf("Close gave %v and kept %v", err, chip.claimed)
	}
}
