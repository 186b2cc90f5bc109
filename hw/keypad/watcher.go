// Package keypad lets number pads and keyboards act as the box's keys. They may be
// plugged in and unplugged at any time, and no other program receives what is typed on
// them.
package keypad

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"souschef/hw"
	"souschef/hw/keypad/evdev"
	"souschef/hw/keypress"
)

const (
	// ScanInterval is how often the devices are listed. It is less than the time that a hand
	// takes to move from the plug to the keys.
	ScanInterval = 250 * time.Millisecond
	// failuresToLog is how many grabs must fail before an error is logged. That gives udev
	// time to set a new device's group.
	failuresToLog = 12
)

// System lists and opens input devices. The real one is [evdev.System].
type System interface {
	List() []evdev.Device
	Grab(evdev.Device) (evdev.Reader, error)
}

// Watcher delivers the keys of all keyboards as one stream, which ends only with Halt. A
// keyboard that fails is tried again, and does not disturb the others.
type Watcher struct {
	system System
	kinds  map[hw.Key]keypress.Kind
	log    *slog.Logger

	events  chan hw.Event
	stop    context.CancelFunc
	workers sync.WaitGroup
	// withDigits counts the keyboards in use that have digit keys.
	withDigits atomic.Int32
	// plugged holds each device by its ID. Only scan uses it.
	plugged map[string]*pluggedDevice
}

// pluggedDevice is the state of a device for as long as it is plugged in.
type pluggedDevice struct {
	evdev.Device
	// needsGrab is set while the device is a keyboard that should be grabbed. Only the
	// goroutine that cleared it may use failures.
	needsGrab atomic.Bool
	failures  int
}

// Watch starts watching for keyboards, and grabs those that are already plugged in
// before it returns. A key that is not in kinds is [keypress.Plain].
func Watch(system System, kinds map[hw.Key]keypress.Kind, log *slog.Logger) *Watcher {
	ctx, stop := context.WithCancel(context.Background())
	w := &Watcher{system: system, kinds: kinds, log: log, events: make(chan hw.Event), stop: stop, plugged: map[string]*pluggedDevice{}}
	w.scan(ctx)
	w.workers.Go(func() {
		for {
			select {
			case <-time.After(ScanInterval):
				w.scan(ctx)
			case <-ctx.Done():
				return
			}
		}
	})
	w.stop = sync.OnceFunc(func() {
		stop()
		w.workers.Wait()
		close(w.events)
	})
	return w
}

// Events implements [hw.Buttons]. Each event's name is a [hw.Key].
func (w *Watcher) Events() <-chan hw.Event { return w.events }

// Halt implements [hw.Buttons]. It is safe to call more than once.
func (w *Watcher) Halt() error {
	w.stop()
	return nil
}

// HasDigits reports whether a keyboard with digits is in use just now.
func (w *Watcher) HasDigits() bool { return w.withDigits.Load() > 0 }

// PadCount returns how many keyboards with digits are in use.
func (w *Watcher) PadCount() int { return int(w.withDigits.Load()) }

func (w *Watcher) scan(ctx context.Context) {
	devices := w.system.List()
	maps.DeleteFunc(w.plugged, func(id string, _ *pluggedDevice) bool {
		return !slices.ContainsFunc(devices, func(d evdev.Device) bool { return d.ID == id })
	})
	for _, device := range devices {
		p, known := w.plugged[device.ID]
		if !known {
			p = &pluggedDevice{Device: device}
			p.needsGrab.Store(len(Buttons(device)) > 0)
			w.plugged[device.ID] = p
		}
		if p.needsGrab.Swap(false) {
			w.grab(ctx, p)
		}
	}
}

func (w *Watcher) grab(ctx context.Context, p *pluggedDevice) {
	log := w.log.With("name", p.Name, "path", p.Path)
	reader, err := w.system.Grab(p.Device)
	if err != nil {
		p.retry(log, err)
		return
	}
	if p.failures < failuresToLog {
		log.Info("using a keyboard")
	}
	w.workers.Go(func() {
		switch err := w.read(ctx, p.Device, reader); {
		case ctx.Err() != nil:
		case errors.Is(err, syscall.ENODEV):
			log.Info("a keyboard was unplugged")
		case errors.Is(err, errHandedBack):
			log.Info("leaving a keyboard alone until it is plugged in again", "why", err)
		default:
			p.retry(log, err)
		}
	})
}

// retry has the next scan grab the device again. It logs a lasting fault once.
func (p *pluggedDevice) retry(log *slog.Logger, err error) {
	if p.failures++; p.failures == failuresToLog {
		log.Error("playing on without a keyboard; `sudo souschef doctor` says more", "error", err)
	}
	p.needsGrab.Store(true)
}

// read forwards a keyboard's events until it fails or ctx ends. It closes the reader,
// and returns the error that stopped it.
func (w *Watcher) read(ctx context.Context, device evdev.Device, reader evdev.Reader) (err error) {
	if hasDigits(device) {
		w.withDigits.Add(1)
		defer w.withDigits.Add(-1)
	}
	closeReader := sync.OnceValue(reader.Close)
	defer func() { err = errors.Join(err, closeReader()) }()
	defer context.AfterFunc(ctx, func() { _ = closeReader() })() // the call above gets its error

	emit := func(event hw.Event) {
		select {
		case w.events <- event:
		case <-ctx.Done():
		}
	}
	k := keyboard{layout: layoutOf(device), kinds: w.kinds, timer: keypress.Timer{Emit: emit}, down: map[evdev.Code]bool{}}
	return k.read(reader)
}
