// Package keypadtest has input devices that a test plugs in and types on.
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

// Keyboard claims every key, as nearly all USB keyboards and pads do.
func Keyboard(name string) evdev.Device {
	device := evdev.Device{Name: name}
	for code := range evdev.KeyKPComma {
		device.Keys = append(device.Keys, code+1)
	}
	return device
}

// System is a machine's sockets. The zero value has nothing plugged in.
type System struct {
	mu      sync.Mutex
	plugs   int
	devices []*Device
}

// Device is plugged into a [System].
type Device struct {
	evdev.Device
	system  *System
	refusal error
	grabber *reader
}

// Plug plugs a device in. It gives it an ID, and a path unless it has one.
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

// List gives what is plugged in.
func (s *System) List() (devices []evdev.Device) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.devices {
		devices = append(devices, d.Device)
	}
	return devices
}

// Grab allows one reader at a time.
func (s *System) Grab(device evdev.Device) (evdev.Reader, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.devices, func(d *Device) bool { return d.ID == device.ID })
	switch {
	case i < 0:
		return nil, os.ErrNotExist
	case s.devices[i].refusal != nil:
		return nil, s.devices[i].refusal
	case s.devices[i].grabber != nil:
		return nil, evdev.ErrGrabbed
	}
	r := &reader{device: s.devices[i], events: make(chan evdev.Event, 256), failures: make(chan error, 2)}
	r.device.grabber = r
	return r, nil
}

// Unplug pulls the device out.
func (d *Device) Unplug() {
	d.system.mu.Lock()
	d.system.devices = slices.DeleteFunc(d.system.devices, func(other *Device) bool { return other == d })
	d.system.mu.Unlock()
	d.Fail(syscall.ENODEV)
}

// Fail makes a read and all later grabs fail. Nil allows grabs again.
func (d *Device) Fail(err error) {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	if d.refusal = err; err != nil && d.grabber != nil {
		d.grabber.failures <- err
	}
}

// Grabbed reports whether the device has a reader.
func (d *Device) Grabbed() bool {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	return d.grabber != nil
}

// Send gives an event to the device's reader, if it has one.
func (d *Device) Send(action evdev.Action, code evdev.Code) {
	d.system.mu.Lock()
	defer d.system.mu.Unlock()
	if d.grabber != nil {
		d.grabber.events <- evdev.Event{Action: action, Code: code, At: time.Now()}
	}
}

// Tap presses and releases each key in turn, in no time.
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
	var late <-chan time.Time
	if !deadline.IsZero() {
		late = time.After(time.Until(deadline))
	}
	select {
	case event := <-r.events:
		return event, nil
	case err := <-r.failures:
		return evdev.Event{}, err
	case <-late:
		return evdev.Event{}, os.ErrDeadlineExceeded
	}
}

func (r *reader) Close() error {
	r.device.system.mu.Lock()
	defer r.device.system.mu.Unlock()
	r.device.grabber = nil
	r.failures <- os.ErrClosed
	return nil
}
