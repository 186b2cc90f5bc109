package doctor

import (
	"io/fs"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"souschef/hw/board"
	"souschef/hw/keypad/evdev"
	"souschef/hw/keypad/keypadtest"
)

const noWiredKeys = "[keys]\nminus = 'none'\nplus = 'none'\nback = 'none'\nok = 'none'\n"

func TestKeyboardsAreListedWithTheirKeys(t *testing.T) {
	r := newRig(t, "")
	pad := r.usb.Plug(keypadtest.Keyboard("Pad"))
	r.usb.Plug(evdev.Device{Name: "button@11", Keys: []evdev.Code{evdev.KeyEnter}})
	r.usb.Plug(evdev.Device{Name: "pwr_button", Keys: []evdev.Code{evdev.KeyPower}}).Fail(fs.ErrPermission)
	r.check(0, `ok keyboards "Pad" (/dev/input/event0): minus plus back ok 1 2 3 4 5 6 7 8 9 0 letters`,
		`"button@11" (/dev/input/event1): ok skip`, `"pwr_button" (/dev/input/event2) is no keyboard`)
	if pad.Grabbed() {
		t.Error("the pad was left grabbed")
	}
}

func TestKeyboardFaults(t *testing.T) {
	for fault, fix := range map[error]string{
		fs.ErrPermission: "usermod -aG input", evdev.ErrGrabbed: "stop that program", syscall.EIO: "plug it in again",
	} {
		r := newRig(t, "")
		r.usb.Plug(keypadtest.Keyboard("Pad")).Fail(fault)
		r.check(1, `"Pad" (/dev/input/event0)`, fix, "ok lcd")
	}
}

func TestKeyboardsThatAreLeftAlone(t *testing.T) {
	r := newRig(t, "keys.usb = 'off'")
	r.usb.Plug(keypadtest.Keyboard("Pad")).Fail(syscall.EIO)
	r.check(0, "skip keyboards left to the system")

	r = newRig(t, "")
	r.failures[keys] = board.ErrOtherDaemon
	r.usb.Plug(keypadtest.Keyboard("Pad")).Fail(evdev.ErrGrabbed)
	r.check(1, "event0) is left alone while another souschef runs")
}

func TestABoxWithNoKeysAtAllIsNoted(t *testing.T) {
	newRig(t, noWiredKeys).check(0, "note keyboards no number pad or keyboard is plugged in -> no key is wired either")
}

func TestAPadsKeysAreEchoedUntilItsEnter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, noWiredKeys)
		pad := r.usb.Plug(keypadtest.Keyboard("Pad"))
		r.start()
		if pad.Grabbed() {
			t.Error("the owner cannot answer on this keyboard")
		}
		r.enter("y", "y")
		wait(time.Second)
		pad.Tap(evdev.KeyKP7, evdev.KeyKPDot, evdev.KeyKPEnter)
		r.finish(0, `"7" "back" "ok" ok keyboards keys arrive`)
		if pad.Grabbed() {
			t.Error("the pad was left grabbed")
		}
	})
}
