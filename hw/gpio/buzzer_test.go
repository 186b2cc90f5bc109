package gpio_test

import (
	"errors"
	"slices"
	"testing"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/hw/gpio"
)

type outputFunc func(periph.Level) error

func (f outputFunc) Out(level periph.Level) error { return f(level) }

func TestBuzzerStartsAndEndsSilent(t *testing.T) {
	const low, high = periph.Low, periph.High
	for activeLow, want := range map[bool][]periph.Level{
		false: {low, high, low, high, low},
		true:  {high, low, high, low, high},
	} {
		var got []periph.Level
		pin := outputFunc(func(level periph.Level) error {
			got = append(got, level)
			return nil
		})
		buzzer, err := gpio.NewBuzzer(pin, gpio.BuzzerOptions{ActiveLow: activeLow})
		must(t, err)
		must(t, errors.Join(buzzer.Tone(440), buzzer.Tone(0), buzzer.Tone(880), buzzer.Halt()))
		if !slices.Equal(got, want) {
			t.Errorf("active low %t: the pin went %v, want %v", activeLow, got, want)
		}
	}
}

func TestBuzzerReportsADeadPin(t *testing.T) {
	dead := errors.New("dead pin")
	_, err := gpio.NewBuzzer(outputFunc(func(periph.Level) error { return dead }), gpio.BuzzerOptions{})
	if !errors.Is(err, dead) {
		t.Errorf("got %v", err)
	}
}
