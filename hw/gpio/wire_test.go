package gpio_test

import (
	"os"
	"sync/atomic"
	"time"

	"periph.io/x/conn/v3/gpio"
)

const wireLine = 5

// wire is one pulled-up line that moves exactly as a test says.
type wire struct {
	edges     chan gpio.Edge
	interrupt chan struct{}
	low       atomic.Bool
	deafHalts int // how many calls to Halt go unheard

	calls, closes atomic.Int32
}

func newWire() *wire {
	return &wire{edges: make(chan gpio.Edge, 16), interrupt: make(chan struct{})}
}

func (w *wire) flipUnseen() { w.low.Store(!w.low.Load()) }

func (w *wire) flip() {
	w.flipUnseen()
	if w.low.Load() {
		w.edges <- gpio.FallingEdge
	} else {
		w.edges <- gpio.RisingEdge
	}
}

func (w *wire) WaitForEdge(timeout time.Duration) (int, gpio.Edge, error) {
	w.calls.Add(1)
	select {
	case edge := <-w.edges:
		return wireLine, edge, nil
	case <-w.interrupt:
	case <-time.After(timeout):
	}
	return 0, gpio.NoEdge, os.ErrDeadlineExceeded
}

func (w *wire) Read(gpio.GPIOValue) (gpio.GPIOValue, error) {
	w.calls.Add(1)
	if w.low.Load() {
		return 0, nil
	}
	return 1, nil
}

func (w *wire) Halt() error {
	if w.deafHalts--; w.deafHalts >= 0 {
		return nil
	}
	select {
	case w.interrupt <- struct{}{}:
	default:
	}
	return nil
}

func (w *wire) Close() error {
	w.closes.Add(1)
	return nil
}
