package lcd

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"souschef/hw"
)

const (
	// retryEvery is how often a display that failed is tried again.
	retryEvery = time.Second
	// healEvery leaves a second to spare, of the five that garbage may last.
	healEvery = 4 * time.Second
)

// Painter shows frames on its own goroutine, so that a slow or hung display
// delays nobody. It keeps only the latest frame.
type Painter struct {
	display hw.Display
	log     *slog.Logger

	latest  atomic.Pointer[hw.Frame]
	fault   atomic.Pointer[error]
	posted  chan struct{}
	flushes chan chan struct{}

	// faults belongs to Run. It holds those logged since the display last answered.
	faults map[string]bool
}

// NewPainter gives a painter that does nothing until it is run.
func NewPainter(display hw.Display, log *slog.Logger) *Painter {
	p := &Painter{display: display, log: log, posted: make(chan struct{}, 1), flushes: make(chan chan struct{}), faults: map[string]bool{}}
	p.latest.Store(&hw.Frame{})
	p.fault.Store(new(error))
	return p
}

// Size gives the size of the display.
func (p *Painter) Size() Size {
	columns, rows := p.display.Size()
	return Size{columns, rows}
}

// Fault tells why the latest frame could not be shown, or gives nil.
func (p *Painter) Fault() error { return *p.fault.Load() }

// Post asks for a frame to be shown. It never blocks.
func (p *Painter) Post(frame hw.Frame) {
	p.latest.Store(&frame)
	select {
	case p.posted <- struct{}{}:
	default:
	}
}

// Flush waits until the latest frame has been sent.
func (p *Painter) Flush(ctx context.Context) error {
	sent := make(chan struct{})
	select {
	case p.flushes <- sent:
	case <-ctx.Done():
	}
	select {
	case <-sent:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Run paints until ctx ends. Between frames, it heals a display that needs it.
func (p *Painter) Run(ctx context.Context) {
	var retry, heal <-chan time.Time
	healer, heals := p.display.(hw.Healer)
	if heals {
		heal = time.After(healEvery)
	}
	for {
		select {
		case <-p.posted:
			retry = p.paint()
		case <-retry:
			retry = p.paint()
		case flushed := <-p.flushes:
			retry = p.paint()
			close(flushed)
		case <-heal:
			if len(p.posted) > 0 {
				heal = time.After(0) // the frame goes first
				continue
			}
			switch done, err := healer.Heal(); {
			case err != nil:
				retry, heal = p.paint(), time.After(healEvery)
			case done:
				heal = time.After(healEvery)
			default:
				heal = time.After(0)
			}
		case <-ctx.Done():
			return
		}
	}
}

// paint shows the latest frame. If that fails, it says when to try again.
func (p *Painter) paint() (retry <-chan time.Time) {
	err := p.display.Show(*p.latest.Load())
	if p.fault.Store(&err); err == nil {
		if len(p.faults) > 0 {
			p.log.Info("the display answers again")
			clear(p.faults)
		}
		return nil
	}
	if !p.faults[err.Error()] {
		p.faults[err.Error()] = true
		p.log.Error("the display does not answer", "error", err)
	}
	return time.After(retryEvery)
}
