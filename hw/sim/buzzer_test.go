package sim_test

import (
	"errors"
	"slices"
	"testing"

	"periph.io/x/conn/v3/gpio"

	"souschef/hw/sim"
)

func TestBuzzerReportsOnlyChanges(t *testing.T) {
	for activeLow, on := range map[bool]gpio.Level{false: gpio.High, true: gpio.Low} {
		var heard []bool
		b := sim.NewBuzzer(sim.BuzzerOptions{ActiveLow: activeLow, OnChange: func(s bool) { heard = append(heard, s) }})
		if err := errors.Join(b.Out(!on), b.Out(on), b.Out(on), b.Out(!on), b.Out(on)); err != nil {
			t.Fatal(err)
		}
		if want := []bool{true, false, true}; !slices.Equal(heard, want) || !b.Sounding() {
			t.Errorf("active low %t: heard %v, sounding %t; want %v, and sounding", activeLow, heard, b.Sounding(), want)
		}
	}
}
