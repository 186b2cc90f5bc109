package gpio_test

import (
	"os"
	"sync/atomic"
	"time"

	"souschef/hw/gpio"
)

const wireLine = 5

// wire is one pulled-up line that moves exactly as a test says.
type wire struct {
	edges  chan gpio.Edge
	closed chan struct{}
	low    atomic.Bool
	// lag is how long a busy machine delays each call.
	lag   time.Duration
	calls atomic.Int32
}

func newWire() *wire {
	return &wire{edges: make(chan gpio.Edge, 16), closed: make(chan struct{})}
}

func (w *wire) flipUnseen() { w.low.Store(!w.low.Load()) }

func (w *wire) flip() {
	w.flipUnseen()
	w.edges <- gpio.Edge{Line: wireLine, Rising: !w.low.Load(), At: time.Now()}
}

func (w *wire) call() {
	w.calls.Add(1)
	time.Sleep(w.lag)
}

func (w *wire) NextEdge(deadline time.Time) (gpio.Edge, error) {
	w.call()
	if len(w.edges) > 0 {
		return <-w.edges, nil
	}
	var alarm <-chan time.Time
	if !deadline.IsZero() {
		alarm = time.After(time.Until(deadline))
	}
	select {
	case edge := <-w.edges:
		return edge, nil
	case <-w.closed:
		return gpio.Edge{}, os.ErrClosed
	case <-alarm:
		return gpio.Edge{}, os.ErrDeadlineExceeded
	}
}

func (w *wire) Levels() (uint64, error) {
	w.call()
	if w.low.Load() {
		return 0, nil
	}
	return 1, nil
}

func (w *wire) Close() error {
	close(w.closed)
	return nil
}
