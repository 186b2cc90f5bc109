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
func (c *checker) checkKeyboards() (usable bool) {
	system := c.opener.keyboards()
	if system == nil {
		return false
	}
	whyNone := `left to the system, since the config file has usb = "off"`
	if !c.config.Keys.IgnoreUSB {
		whyNone = "no number pad or keyboard is plugged in"
		for _, device := range system.List() {
			if len(keypad.Buttons(device)) == 0 {
				c.skip(keyboardsSubject, nameOf(device)+" is no keyboard")
				continue
			}
			c.keyboards = append(c.keyboards, device)
			usable = c.checkKeyboard(system, device) || usable
		}
	}
	switch {
	case len(c.keyboards) > 0:
	case len(c.config.Keys.Pins) > 0:
		c.skip(keyboardsSubject, whyNone)
	default:
		c.note(keyboardsSubject, whyNone, "no key is wired either, so the box cannot be worked by keys")
	}
	return usable
}

func (c *checker) checkKeyboard(system keypad.System, device evdev.Device) (usable bool) {
	if c.inUse {
		c.skip(keyboardsSubject, nameOf(device)+" is left alone while another souschef runs")
		return false
	}
	reader, err := system.Grab(device)
	if err == nil {
		err = reader.Close()
	}
	switch {
	case err == nil:
		c.ok(keyboardsSubject, nameOf(device)+": "+keysOf(device))
	case errors.Is(err, fs.ErrPermission):
		c.reportOpenError(keyboardsSubject, fmt.Errorf("%w to read %s: join its group with `sudo usermod -aG input USER`, then log in again",
			board.ErrNoPermission, nameOf(device)))
	case errors.Is(err, evdev.ErrGrabbed):
		c.fault(keyboardsSubject, nameOf(device)+": "+evdev.ErrGrabbed.Error(), "stop that program; if it is the service, run `sudo systemctl stop souschef`")
	default:
		c.fault(keyboardsSubject, nameOf(device)+": "+err.Error(), "plug it in again, or into another port")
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

// echoKeyboards prints which of the box's keys each keystroke maps to. Enter on that keyboard
// ends the test, because it may also be the terminal's keyboard, and the terminal gets nothing
// from it while it is grabbed.
func (d *dialogue) echoKeyboards(ctx context.Context) {
	keyboards := box.WatchKeyboards(d.opener.keyboards(), slog.New(slog.DiscardHandler))
	d.haltLater(keyboardsSubject, keyboards.Halt)
	d.heading("Press keys on the number pad or keyboard, and its Enter last.")
	for {
		select {
		case event := <-keyboards.Events():
			switch key := hw.Key(event.Name); {
			case event.Action == hw.Down:
				d.printLine(fmt.Sprintf("  %q", checkup.Label(string(key))))
			case event.Action == hw.Up && key == hw.KeyOK:
				d.ok(keyboardsSubject, "keys arrive")
				return
			}
		case <-d.typed:
			d.skip(keyboardsSubject, "its Enter was not tried")
			return
		case <-ctx.Done():
			d.printLine("")
			return
		}
	}
}
