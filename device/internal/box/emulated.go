package box

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"periph.io/x/conn/v3/i2c"
	"periph.io/x/conn/v3/physic"

	"souschef/device/internal/config"
	"souschef/device/internal/console"
	"souschef/device/internal/panel"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
	"souschef/hw/sim"
)

const emulatedAddress = 0x27

// Emulated is a box whose real drivers run on emulated chips. It has all
// fourteen keys, and the display, buzzer and switches that the config describes.
type Emulated struct {
	*Box
	LCD    *sim.LCD
	Buzzer *sim.Buzzer

	fingers *fingers
	changes chan struct{}
	// watched is closed and replaced at each change.
	watched atomic.Pointer[chan struct{}]
}

// An Option changes how an emulated box starts.
type Option func(*start)

type start struct {
	closed []string
}

// ClosedAtStart has glasses standing on these spaces when the power comes on.
func ClosedAtStart(spaces ...string) Option {
	return func(s *start) { s.closed = append(s.closed, spaces...) }
}

// Emulate gives an emulated box. It must then be run.
func Emulate(c config.Config, storage Storage, log *slog.Logger, opts ...Option) (*Emulated, error) {
	var s start
	for _, opt := range opts {
		opt(&s)
	}
	e := &Emulated{changes: make(chan struct{}, 1)}
	e.watched.Store(new(make(chan struct{})))
	display, displayErr := e.fitDisplay(c.LCD)
	buzzer, buzzerErr := e.fitBuzzer(c.Buzzer)
	if err := errors.Join(displayErr, buzzerErr); err != nil {
		return nil, err
	}
	var err error
	if e.fingers, err = newFingers(emulatedInputs(c), s.closed); err != nil {
		return nil, err
	}
	hardware := Hardware{
		Display: display, Buttons: e.fingers, Buzzer: buzzer,
		Switches: c.Switches.Spaces(), GlassKeys: true, ROM: displayOptions(c.LCD).ROM,
	}
	e.Box = New(hardware, storage, log)
	e.emulator = e
	return e, nil
}

func (e *Emulated) fitDisplay(c config.LCD) (hw.Display, error) {
	options := displayOptions(c)
	chip := sim.LCDOptions{
		Columns: options.Columns, Rows: options.Rows, ROM: options.ROM, Font: options.Font,
		Address: emulatedAddress, Wiring: options.Wiring, FirstByteOnly: options.Pace == hd44780.ByteAWrite,
		OnChange: func(hw.Frame) { e.changed() },
	}
	if c.Wiring == config.Direct {
		var pins hd44780.Pins
		e.LCD, pins = sim.NewDirectLCD(chip, c.Pins.Backlight != config.NoPin)
		return hd44780.NewDirect(pins, options)
	}
	e.LCD = sim.NewLCD(chip)
	if options.Pace == hd44780.Fast {
		if err := e.LCD.SetSpeed(400 * physic.KiloHertz); err != nil {
			return nil, err
		}
	}
	return hd44780.New(&i2c.Dev{Bus: e.LCD, Addr: emulatedAddress}, options)
}

func (e *Emulated) fitBuzzer(c config.Buzzer) (hw.Buzzer, error) {
	e.Buzzer = sim.NewBuzzer(sim.BuzzerOptions{ActiveLow: c.ActiveLow, OnChange: func(bool) { e.changed() }})
	options := gpio.BuzzerOptions{ActiveLow: c.ActiveLow}
	if c.Passive {
		return gpio.NewPassiveBuzzer(e.Buzzer, options)
	}
	return gpio.NewBuzzer(e.Buzzer, options)
}

// emulatedInputs puts every contact on one chip, whatever its pin in the config.
func emulatedInputs(c config.Config) []gpio.Input {
	keys := config.Keys{Pins: map[string]int{}, ActiveHigh: c.Keys.ActiveHigh}
	for line, key := range panel.Keys {
		keys.Pins[string(key)] = line
	}
	inputs := keyInputs(keys)
	for _, fitted := range c.Switches.Fitted {
		fitted.Pin = len(inputs)
		inputs = append(inputs, switchInput(fitted, c.Switches.ActiveHigh))
	}
	return inputs
}

// Keys names the keys that can be pressed.
func (e *Emulated) Keys() []string { return e.fingers.names }

// Press taps a key, and returns once what it did is on the display and the disk.
func (e *Emulated) Press(ctx context.Context, key string) error { return e.push(ctx, key, 0) }

// Hold is a long Press.
func (e *Emulated) Hold(ctx context.Context, key string) error { return e.push(ctx, key, longPress) }

func (e *Emulated) push(ctx context.Context, key string, length time.Duration) error {
	if err := e.fingers.push(key, length); err != nil {
		return err
	}
	return e.settle(ctx)
}

// Switches tells how the switches stand, in the order of the config.
func (e *Emulated) Switches() []hw.SwitchState {
	states := make([]hw.SwitchState, len(e.hardware.Switches))
	for i, space := range e.hardware.Switches {
		states[i] = hw.SwitchState{Name: space, Closed: e.fingers.switches[space].closed.Load()}
	}
	return states
}

// SetSwitch closes or opens the switch under a space, unless it stands so
// already. It returns once the panel has taken the event, which may be before
// the panel decides that it is a move.
func (e *Emulated) SetSwitch(ctx context.Context, space string, closed bool) error {
	defer e.changed()
	if err := e.fingers.set(space, closed); err != nil {
		return err
	}
	if err := e.fingers.rest(ctx); err != nil {
		return err
	}
	return e.settle(ctx)
}

// Screen reads the LCD, once every move so far has reached it.
func (e *Emulated) Screen(ctx context.Context) (hw.Frame, error) {
	if err := e.fingers.rest(ctx); err != nil {
		return hw.Frame{}, err
	}
	if err := e.painter.Flush(ctx); err != nil {
		return hw.Frame{}, err
	}
	return e.LCD.Frame(), nil
}

// Look implements [console.Box].
func (e *Emulated) Look() console.View {
	frame := e.LCD.Frame()
	return console.View{Rows: frame.Rows, Backlight: frame.Backlight, Buzzing: e.Buzzer.Sounding(), Switches: e.Switches()}
}

// Changes implements [console.Box].
func (e *Emulated) Changes() <-chan struct{} { return e.changes }

// Watch gives a channel that is closed at the next change of the LCD, the buzzer
// or a switch. Ask for it before looking, so that no change falls in between.
func (e *Emulated) Watch() <-chan struct{} { return *e.watched.Load() }

func (e *Emulated) changed() {
	close(*e.watched.Swap(new(make(chan struct{}))))
	select {
	case e.changes <- struct{}{}:
	default:
	}
}
