package board

import (
	"slices"
	"testing"

	periph "periph.io/x/conn/v3/gpio"
)

func TestAnOutputStartsAtItsLevel(t *testing.T) {
	p := newFakePi(0)
	output, err := p.machine().openOutput(18, periph.High)
	if err != nil {
		t.Fatal(err)
	}
	if want := []lineRequest{{offset: 18, output: true, high: true}}; !slices.Equal(p.header.claimed, want) {
		t.Errorf("claimed %v, want %v", p.header.claimed, want)
	}
	for _, level := range []periph.Level{periph.High, periph.Low} {
		if err := output.Out(level); err != nil || periph.Level(p.header.levels == 1) != level {
			t.Errorf("Out(%v) left the levels at %b, %v", level, p.header.levels, err)
		}
	}
	if err := output.Close(); err != nil || p.header.claimed != nil {
		t.Errorf("Close left %v claimed, %v", p.header.claimed, err)
	}
}

func TestOutputsAreDrivenInTheOrderOfTheirPins(t *testing.T) {
	p := newFakePi(0)
	outputs, err := p.machine().openOutputs(24, 7)
	if err != nil {
		t.Fatal(err)
	}
	if want := []lineRequest{{offset: 24, output: true}, {offset: 7, output: true}}; !slices.Equal(p.header.claimed, want) {
		t.Errorf("claimed %v, want %v", p.header.claimed, want)
	}
	if err := outputs.Out(0b10); err != nil || p.header.levels != 0b10 {
		t.Errorf("got the levels %b, %v", p.header.levels, err)
	}
	if err := outputs.Close(); err != nil || p.header.claimed != nil {
		t.Errorf("Close gave %v and kept %v", err, p.header.claimed)
	}
}
