// Package keypadtest provides fake input devices that a test can plug in and type on.
package keypadtest

import (
	"fmt"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"souschef/hw/keypad/evdev"
)

// Keyboard returns a device that claims to have every key, as nearly all USB keyboards
// and pads do.
func Keyboard(name string) evdev.Device {
	device := evdev.Device{Name: name}
	for code := range evdev.KeyKPComma {
		device.Keys = append(device.Keys, code+1)
	}
	return device
}

// System is a fake set of input devices. The zero value has nothing plugged in.
type System struct {
	mu      sync.Mutex
	plugs   int
	devices []*Device
}

// Device is a fake device that is plugged into a [System].
type Device struct {
	evdev.Device
	system  *System
	grabErr error
	reader  *reader
}

// Plug plugs a device in. It assigns an ID, and a path unless the device has one.
func (s *System) Plug(device evdev.Device) *Device {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.plugs++
	if device.ID = fmt.Sprint("input", s.plugs); device.Path == "" {
		device.Path = fmt.Sprint("/dev/input/event", len(s.devices))
	}
	d := &Device{Device: device, system: s}
	s.devices = append(s.devices, d)
	return d
}

// List returns the devices that are plugged in.
func (s *System) List() (devices []evdev.Device) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.devices {
		devices = append(devices, d.Device)
	}
	return devices
}

// Grab opens a device. It allows one reader at a time.
func (s *System) Grab(device evdev.Device) (evdev.Reader, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.devices, func(d *Device) bool { return d.ID == device.ID })
	switch {
	case i < 0:
		return nil, os.ErrNotExist
	case s.devices[i].grabErr != nil:
		return nil, s.devices[i].grabErr
	case s.devices[i].reader != nil:
		return nil, evdev.ErrGrabbed
	}
	r := &reader{device: s.devices[i], events: make(chan evdev.Event, 256), failures: make(chan error, 2)}
	r.device.reader = r
	return r, nil
}

// Unplug pulls the device out.
func (d *Device) Unplug() {
	d.system.mu.Lock()
	d.system.devices = slices.DeleteFunc(d.system.devices, func(other *Device) bool { return other == d })
	d.system.mu.Unlock()
	d.Fail(syscall.ENODEV)
}

// Fail makes the current read and all later grabs fail with err. A nil error allows grabs again.
func (d *Device) Fail(err error) {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	if d.grabErr = err; err != nil && d.reader != nil {
		d.reader.failures <- err
	}
}

// Grabbed reports whether the device has a reader.
func (d *Device) Grabbed() bool {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	return d.reader != nil
}

// Send delivers an event to the device's reader, if it has one.
func (d *Device) Send(action evdev.Action, code evdev.Code) {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	if d.reader != nil {
		d.reader.events <- evdev.Event{Action: action, Code: code, At: time.Now()}
	}
}

// Tap presses and releases each key in turn, with no delay.
func (d *Device) Tap(codes ...evdev.Code) {
	for _, code := range codes {
		d.Send(evdev.Press, code)
		d.Send(evdev.Release, code)
	}
}

type reader struct {
	device   *Device
	events   chan evdev.Event
	failures chan error
}

func (r *reader) Next(deadline time.Time) (evdev.Event, error) {
	if len(r.events) > 0 {
		return <-r.events, nil
	}
	var timeout <-chan time.Time
	if !deadline.IsZero() {
		timeout = time.After(time.Until(deadline))
	}
	select {
	case event := <-r.events:
		return event, nil
	case err := <-r.failures:
		return evdev.Event{}, err
	case <-timeout:
		return evdev.Event{}, os.ErrDeadlineExceeded
	}
}

func (r *reader) Close() error {
	r.device.system.mu.Lock()
	defer r.device.system.mu.Unlock()
	r.device.reader = nil
	r.failures <- os.ErrClosed
	return nil
}
