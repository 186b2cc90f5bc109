package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"

	"souschef/device/box"
	"souschef/device/checkup"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/keypad"
	"souschef/hw/keypad/evdev"
)

const keyboardsSubject = "keyboards"

// checkKeyboards lists the input devices, and reports whether any keyboard can be used.
func (e *checker) checkKeyboards() (usable bool) {
	system := e.opener.keyboards()
	if system == nil {
		return false
	}
	absence := `left to the system, since the config file has usb = "off"`
	if !e.config.Keys.IgnoreUSB {
		absence = "no number pad or keyboard is plugged in"
		for _, device := range system.List() {
			if len(keypad.Buttons(device)) == 0 {
				e.skip(keyboardsSubject, nameOf(device)+" is no keyboard")
				continue
			}
			e.keyboards = append(e.keyboards, device)
			usable = e.checkKeyboard(system, device) || usable
		}
	}
	switch {
	case len(e.keyboards) > 0:
	case len(e.config.Keys.Pins) > 0:
		e.skip(keyboardsSubject, absence)
	default:
		e.note(keyboardsSubject, absence, "no key is wired either, so the box cannot be worked by keys")
	}
	return usable
}

func (e *checker) checkKeyboard(system keypad.System, device evdev.Device) (usable bool) {
	if e.inUse {
		e.skip(keyboardsSubject, nameOf(device)+" is left alone while another souschef runs")
		return false
	}
	reader, err := system.Grab(device)
	if err == nil {
		err = reader.Close()
	}
	switch {
	case err == nil:
		e.ok(keyboardsSubject, nameOf(device)+": "+keysOf(device))
	case errors.Is(err, fs.ErrPermission):
		e.refused(keyboardsSubject, fmt.Errorf("%w to read %s: join its group with `sudo usermod -aG input USER`, then log in again",
			board.ErrNoPermission, nameOf(device)))
	case errors.Is(err, evdev.ErrGrabbed):
		e.fault(keyboardsSubject, nameOf(device)+": "+evdev.ErrGrabbed.Error(), "stop that program; if it is the service, run `sudo systemctl stop souschef`")
	default:
		e.fault(keyboardsSubject, nameOf(device)+": "+err.Error(), "plug it in again, or into another port")
	}
	return err == nil
}

func nameOf(device evdev.Device) string { return fmt.Sprintf("%q (%s)", device.Name, device.Path) }

func keysOf(device evdev.Device) string {
	var labels []string
	for _, key := range keypad.Buttons(device) {
		labels = append(labels, checkup.Label(string(key)))
	}
	if keypad.HasLetters(device) {
		labels = append(labels, "letters")
	}
	return strings.Join(labels, " ")
}

// echoKeyboards shows what each key is taken for. A keyboard's own Enter ends
// it, since that keyboard may be the terminal's, and is grabbed meanwhile.
func (d *dialogue) echoKeyboards(ctx context.Context) {
	keyboards := box.WatchKeyboards(d.opener.keyboards(), slog.New(slog.DiscardHandler))
	d.haltLater(keyboardsSubject, keyboards.Halt)
	d.heading("Press keys on the number pad or keyboard, and its Enter last.")
	for {
		select {
		case event := <-keyboards.Events():
			switch key := hw.Key(event.Name); {
			case event.Action == hw.Down:
				d.say(fmt.Sprintf("  %q", checkup.Label(string(key))))
			case event.Action == hw.Up && key == hw.KeyOK:
				d.ok(keyboardsSubject, "keys arrive")
				return
			}
		case <-d.typed:
			d.skip(keyboardsSubject, "its Enter was not tried")
			return
		case <-ctx.Done():
			d.say("")
			return
		}
	}
}
