//go:build guest

package guest

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// From linux/uinput.h and linux/input-event-codes.h.
const (
	uiCreate    = 0x5501
	uiSetEvent  = 0x40045564
	uiSetKey    = 0x40045565
	uinputSetup = 80 + 8 + 4 + 4*64*4 // the size of struct uinput_user_dev

	keyEsc       = 1
	keyBackspace = 14
	keyCtrl      = 29
	keyAlt       = 56
	keyNumLock   = 69
	keyPad7      = 71
	keyPadPlus   = 78
	keyPad1      = 79
	keyPadEnter  = 96
	keyPower     = 116
)

// inputDevice is plugged in through the kernel's uinput.
type inputDevice struct {
	uinput *os.File
	// other is a second reader of the device's events, such as any program could open.
	other int
}

// plugInPad plugs in a number pad that advertises every key of a keyboard, as real pads do.
func plugInPad(t *testing.T, name string) *inputDevice {
	t.Helper()
	return plugIn(t, name, keyEsc, keyPower)
}

// plugIn creates an input device, and waits for udev and the daemon to find it.
func plugIn(t *testing.T, name string, firstKey, lastKey int) *inputDevice {
	t.Helper()
	run(t, "modprobe", "--all", "evdev", "uinput")
	uinput, err := os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	check(t, err)
	fd := int(uinput.Fd())
	check(t, unix.IoctlSetInt(fd, uiSetEvent, unix.EV_KEY))
	check(t, unix.IoctlSetInt(fd, uiSetEvent, unix.EV_REP))
	for key := firstKey; key <= lastKey; key++ {
		check(t, unix.IoctlSetInt(fd, uiSetKey, key))
	}
	setup := make([]byte, uinputSetup)
	copy(setup, name)
	setup[80] = unix.BUS_USB
	_, err = uinput.Write(setup)
	check(t, err)
	check(t, unix.IoctlSetInt(fd, uiCreate, 0))

	d := &inputDevice{uinput: uinput}
	d.other, err = unix.Open(eventFile(t, name), unix.O_RDONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	check(t, err)
	t.Cleanup(func() { d.unplug(t) })
	time.Sleep(2 * time.Second)
	return d
}

func eventFile(t *testing.T, name string) string {
	t.Helper()
	devices, err := filepath.Glob("/sys/class/input/event*")
	check(t, err)
	for _, device := range devices {
		if read(t, device+"/device/name") == name {
			return "/dev/input/" + filepath.Base(device)
		}
	}
	t.Fatalf("%q is not among %q", name, devices)
	return ""
}

func (d *inputDevice) unplug(t *testing.T) {
	t.Helper()
	if d.uinput != nil {
		check(t, errors.Join(d.uinput.Close(), unix.Close(d.other)))
		d.uinput = nil
	}
}

func (d *inputDevice) set(t *testing.T, key uint16, value int32) {
	t.Helper()
	type record struct {
		Time       unix.Timeval
		Type, Code uint16
		Value      int32
	}
	check(t, binary.Write(d.uinput, binary.NativeEndian, []record{{Type: unix.EV_KEY, Code: key, Value: value}, {Type: unix.EV_SYN}}))
}

func (d *inputDevice) press(t *testing.T, key uint16, length time.Duration) {
	t.Helper()
	d.set(t, key, 1)
	time.Sleep(length)
	d.set(t, key, 0)
	time.Sleep(300 * time.Millisecond)
}

func (d *inputDevice) tap(t *testing.T, keys ...uint16) {
	t.Helper()
	for _, key := range keys {
		d.press(t, key, 50*time.Millisecond)
	}
}

// overheard reports whether the second reader has received any event since the last call.
func (d *inputDevice) overheard(t *testing.T) bool {
	t.Helper()
	return len(drain(t, d.other)) > 0
}

// openConsole opens the terminal on which a login prompt would wait. typed returns what has
// been typed there.
func openConsole(t *testing.T) (typed func() string) {
	t.Helper()
	fd, err := unix.Open("/dev/tty1", unix.O_RDONLY|unix.O_NONBLOCK|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	check(t, err)
	t.Cleanup(func() { check(t, unix.Close(fd)) })
	return func() string { return string(drain(t, fd)) }
}

func drain(t *testing.T, fd int) []byte {
	t.Helper()
	var all bytes.Buffer
	for buffer := make([]byte, 4096); ; {
		n, err := unix.Read(fd, buffer)
		if errors.Is(err, unix.EAGAIN) {
			return all.Bytes()
		}
		check(t, err)
		all.Write(buffer[:n])
	}
}
