package box

import (
	"errors"
	"io"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/device/config"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
)

// OpenBuzzer opens the real buzzer, which starts silent. Its Halt releases the pin.
func OpenBuzzer(c config.Buzzer) (hw.Buzzer, error) {
	if c.Pin == config.NoPin {
		return noBuzzer{}, nil
	}
	options := gpio.BuzzerOptions{ActiveLow: c.ActiveLow}
	if c.Passive {
		pwm, err := board.OpenPWM(c.Pin)
		if err != nil {
			return nil, err
		}
		return gpio.NewPassiveBuzzer(pwm, options)
	}
	pin, err := board.OpenOutput(c.Pin, periph.Level(c.ActiveLow))
	if err != nil {
		return nil, err
	}
	buzzer, err := gpio.NewBuzzer(pin, options)
	if err != nil {
		return nil, errors.Join(err, pin.Close())
	}
	return ownedBuzzer{buzzer, pin}, nil
}

// Silence stops a sound that a crash left on. A driven pin and a PWM tone both outlive their
// process.
func Silence(c config.Config) error {
	buzzer, err := OpenBuzzer(c.Buzzer)
	if err != nil {
		return err
	}
	return buzzer.Halt()
}

// ownedBuzzer is a driver that closes its pin when it is halted.
type ownedBuzzer struct {
	hw.Buzzer
	pin io.Closer
}

func (b ownedBuzzer) Halt() error { return errors.Join(b.Buzzer.Halt(), b.pin.Close()) }

// noBuzzer is the buzzer of a box that was built without one.
type noBuzzer struct{}

func (noBuzzer) Tone(int) error { return nil }
func (noBuzzer) Halt() error    { return nil }
