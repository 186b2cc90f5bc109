package keypad

import (
	"errors"
	"os"
	"time"

	"souschef/hw"
	"souschef/hw/keypad/evdev"
	"souschef/hw/keypress"
)

// errHandedBack means that the owner has asked for a keyboard to be released, so as to
// log in with it.
var errHandedBack = errors.New("handed back with Ctrl+Alt+Esc")

// keyboard turns one device's presses into events. Each press ends the one before,
// so that a quick typist's Enter, which may be a hold, still comes before the next digit.
type keyboard struct {
	layout layout
	kinds  map[hw.Key]keypress.Kind
	timer  keypress.Timer
	// timed is the key that the timer is tracking.
	timed evdev.Code
	down  map[evdev.Code]bool
}

// read handles events until the reader fails. It cancels any press before it returns.
func (k *keyboard) read(reader evdev.Reader) error {
	defer func() { k.timer.Cancel(time.Now()) }()
	for {
		event, err := reader.Next(k.timer.Due())
		switch {
		case errors.Is(err, os.ErrDeadlineExceeded):
			k.timer.Advance(time.Now())
		case err != nil:
			return err
		case event.Action == evdev.Press && event.Code == evdev.KeyEsc && k.ctrl() && k.alt():
			return errHandedBack
		default:
			k.handle(event)
		}
	}
}

// handle uses the event's timestamp. If it used the current time, a busy machine could
// mistake a tap for a hold.
func (k *keyboard) handle(event evdev.Event) {
	if event.Action == evdev.Reset {
		clear(k.down)
		k.timer.Cancel(event.At)
		return
	}
	k.timer.Advance(event.At)
	k.down[event.Code] = event.Action == evdev.Press
	switch {
	case event.Action == evdev.Release && event.Code == k.timed:
		k.timer.Release(event.At)
	case event.Action == evdev.Release:
	case k.ctrl() || k.alt(): // A shortcut, or a pad that sends its "=" as Alt, 6, 1.
	default:
		if key := k.layout.press(event.Code, k.shift()); key != "" {
			k.timed = event.Code
			k.timer.Press(string(key), k.kinds[key.Button()], event.At)
		}
	}
}

func (k *keyboard) shift() bool { return k.down[evdev.KeyLeftShift] || k.down[evdev.KeyRightShift] }
func (k *keyboard) ctrl() bool  { return k.down[evdev.KeyLeftCtrl] || k.down[evdev.KeyRightCtrl] }
func (k *keyboard) alt() bool   { return k.down[evdev.KeyLeftAlt] || k.down[evdev.KeyRightAlt] }
