// Package keypad makes number pads and keyboards work the box's keys. They may
// be plugged in and out at any time, and what they type reaches nothing else.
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
	"souschef/hw/gpio"
	"souschef/hw/keypad/evdev"
	"souschef/hw/keypress"
)

const (
	// ScanEvery is how often the devices are listed. That is sooner than a hand
	// gets from the plug to the keys.
	ScanEvery = 250 * time.Millisecond
	// failuresToLog gives udev time to hand a new device to its group.
	failuresToLog = 12
)

// System is where devices are plugged in. The real one is [evdev.System].
type System interface {
	List() []evdev.Device
	Grab(evdev.Device) (evdev.Reader, error)
}

// Watcher gives the keys of all keyboards as one stream, which ends only with Halt.
// A keyboard that fails is tried again, and does not disturb the others.
type Watcher struct {
	system System
	kinds  map[hw.Key]gpio.Kind
	log    *slog.Logger

	events  chan hw.Event
	stop    context.CancelFunc
	workers sync.WaitGroup
	// withDigits counts the keyboards in use that have any.
	withDigits atomic.Int32
	// plugged holds each device by its ID, and belongs to scan.
	plugged map[string]*plugged
}

// plugged is a device, from plugging in to pulling out.
type plugged struct {
	evdev.Device
	// wanted is set while it is a keyboard that should be grabbed. Whoever clears
	// it may use failures.
	wanted   atomic.Bool
	failures int
}

// Watch has grabbed the keyboards that are plugged in by the time it returns.
// A key that kinds lacks is plain.
func Watch(system System, kinds map[hw.Key]gpio.Kind, log *slog.Logger) *Watcher {
	ctx, stop := context.WithCancel(context.Background())
	w := &Watcher{system: system, kinds: kinds, log: log, events: make(chan hw.Event), stop: stop, plugged: map[string]*plugged{}}
	w.scan(ctx)
	w.workers.Go(func() {
		for {
			select {
			case <-time.After(ScanEvery):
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

// Events implements [hw.Buttons]. Each is named after a [hw.Key].
func (w *Watcher) Events() <-chan hw.Event { return w.events }

// Halt implements [hw.Buttons]. It may be called again.
func (w *Watcher) Halt() error {
	w.stop()
	return nil
}

// HasDigits reports whether a keyboard with digits is in use just now.
func (w *Watcher) HasDigits() bool { return w.withDigits.Load() > 0 }

// Pads counts those keyboards.
func (w *Watcher) Pads() int { return int(w.withDigits.Load()) }

func (w *Watcher) scan(ctx context.Context) {
	devices := w.system.List()
	maps.DeleteFunc(w.plugged, func(id string, _ *plugged) bool {
		return !slices.ContainsFunc(devices, func(d evdev.Device) bool { return d.ID == id })
	})
	for _, device := range devices {
		p, known := w.plugged[device.ID]
		if !known {
			p = &plugged{Device: device}
			p.wanted.Store(len(Buttons(device)) > 0)
			w.plugged[device.ID] = p
		}
		if p.wanted.Swap(false) {
			w.grab(ctx, p)
		}
	}
}

func (w *Watcher) grab(ctx context.Context, p *plugged) {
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

// retry logs a lasting fault once.
func (p *plugged) retry(log *slog.Logger, err error) {
	if p.failures++; p.failures == failuresToLog {
		log.Error("playing on without a keyboard; `sudo souschef doctor` says more", "error", err)
	}
	p.wanted.Store(true)
}

// read closes the reader, and tells why it stopped.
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
