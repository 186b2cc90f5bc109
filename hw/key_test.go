package hw_test

import (
	"testing"

	"souschef/hw"
)

func TestOptionalKeysTypeTheirDigits(t *testing.T) {
	for want, key := range []hw.Key{"b5", "a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "b4"} {
		if digit, ok := key.Digit(); digit != want || !ok {
			t.Errorf("%s types %d (%t), want %d", key, digit, ok, want)
		}
		if got := hw.DigitKey(want); got != key {
			t.Errorf("%d is typed by %s, want %s", want, got, key)
		}
	}
}

func TestOtherKeysHaveNoPosition(t *testing.T) {
	for _, key := range []hw.Key{hw.KeyOK, hw.KeyBack, hw.KeyUp, hw.CharacterKey('é'), "c1", "oven-1", ""} {
		if position, optional := key.Position(); position != 0 || optional {
			t.Errorf("%q has the position %d (%t)", key, position, optional)
		}
	}
}
