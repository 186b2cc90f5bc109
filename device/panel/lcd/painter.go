package lcd

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"souschef/hw"
)

const (
	// retryInterval is how often a display that failed is tried again.
	retryInterval = time.Second
	// healInterval keeps garbage on the display to under five seconds, with one to spare.
	healInterval = 4 * time.Second
)

// Painter shows frames on its own goroutine, so that a slow or hung display
// delays nobody. It keeps only the latest frame.
type Painter struct {
	display hw.Display
	log     *slog.Logger

	latest  atomic.Pointer[hw.Frame]
	lastErr atomic.Pointer[error]
	posted  chan struct{}
	flushes chan chan struct{}

	// loggedErrors holds the errors logged since the display last worked. Only Run uses it.
	loggedErrors map[string]bool
}

// NewPainter returns a painter that does nothing until it is run.
func NewPainter(display hw.Display, log *slog.Logger) *Painter {
	p := &Painter{display: display, log: log, posted: make(chan struct{}, 1), flushes: make(chan chan struct{}), loggedErrors: map[string]bool{}}
	p.latest.Store(&hw.Frame{})
	p.lastErr.Store(new(error))
	return p
}

// Size returns the size of the display.
func (p *Painter) Size() Size {
	columns, rows := p.display.Size()
	return Size{columns, rows}
}

// Err returns the error from showing the latest frame, or nil.
func (p *Painter) Err() error { return *p.lastErr.Load() }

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

// Run paints until ctx ends. Between frames, it heals a display that is an [hw.Healer].
func (p *Painter) Run(ctx context.Context) {
	var retry, heal <-chan time.Time
	healer, heals := p.display.(hw.Healer)
	if heals {
		heal = time.After(healInterval)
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
				heal = time.After(0) // Paint the waiting frame first.
				continue
			}
			switch done, err := healer.Heal(); {
			case err != nil:
				retry, heal = p.paint(), time.After(healInterval)
			case done:
				heal = time.After(healInterval)
			default:
				heal = time.After(0)
			}
		case <-ctx.Done():
			return
		}
	}
}

// paint shows the latest frame. If that fails, it returns a channel that fires when it is time to
// retry.
func (p *Painter) paint() (retry <-chan time.Time) {
	err := p.display.Show(*p.latest.Load())
	if p.lastErr.Store(&err); err == nil {
		if len(p.loggedErrors) > 0 {
			p.log.Info("the display answers again")
			clear(p.loggedErrors)
		}
		return nil
	}
	if !p.loggedErrors[err.Error()] {
		p.loggedErrors[err.Error()] = true
		p.log.Error("the display does not answer", "error", err)
	}
	return time.After(retryInterval)
}
