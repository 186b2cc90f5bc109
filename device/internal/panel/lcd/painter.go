package lcd

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"souschef/hw"
)

// retryEvery is how often a display that failed is tried again.
const retryEvery = time.Second

// Painter shows frames on its own goroutine, so that a slow or hung display
// delays nobody. It keeps only the latest frame.
type Painter struct {
	display hw.Display
	log     *slog.Logger

	latest  atomic.Pointer[hw.Frame]
	posted  chan struct{}
	flushes chan chan struct{}
}

// NewPainter gives a painter that does nothing until it is run.
func NewPainter(display hw.Display, log *slog.Logger) *Painter {
	p := &Painter{display: display, log: log, posted: make(chan struct{}, 1), flushes: make(chan chan struct{})}
	p.latest.Store(&hw.Frame{})
	return p
}

// Size gives the size of the display.
func (p *Painter) Size() Size {
	columns, rows := p.display.Size()
	return Size{columns, rows}
}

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

// Run paints until ctx ends.
func (p *Painter) Run(ctx context.Context) {
	var retry <-chan time.Time
	for {
		var flushed chan struct{}
		select {
		case <-p.posted:
		case flushed = <-p.flushes:
		case <-retry:
		case <-ctx.Done():
			return
		}
		wasFailing := retry != nil
		retry = nil
		if err := p.display.Show(*p.latest.Load()); err != nil {
			retry = time.After(retryEvery)
			if !wasFailing {
				p.log.Error("the display does not answer", "error", err)
			}
		} else if wasFailing {
			p.log.Info("the display answers again")
		}
		if flushed != nil {
			close(flushed)
		}
	}
}
