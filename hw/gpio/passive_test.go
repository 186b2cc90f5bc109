package gpio_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"souschef/hw/gpio"
)

// pwmRecorder notes each period and high time, in microseconds.
type pwmRecorder [][2]int64

func (s *pwmRecorder) Pulse(period, high time.Duration) error {
	*s = append(*s, [2]int64{period.Microseconds(), high.Microseconds()})
	return nil
}

func TestPassiveBuzzerPlaysPitchesAndRestsWithoutCurrent(t *testing.T) {
	for activeLow, want := range map[bool]pwmRecorder{
		false: {{1000, 0}, {500, 250}, {2000, 1000}, {2000, 0}},
		true:  {{1000, 1000}, {500, 250}, {2000, 1000}, {2000, 2000}},
	} {
		var got pwmRecorder
		buzzer, err := gpio.NewPassiveBuzzer(&got, gpio.BuzzerOptions{ActiveLow: activeLow})
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(buzzer.Tone(2000), buzzer.Tone(500), buzzer.Halt()); err != nil || !slices.Equal(got, want) {
			t.Errorf("active low %t: got %v, %v; want %v", activeLow, got, err, want)
		}
	}
}
