package panel

import (
	"context"
	"slices"
	"time"

	"souschef/device/panel/lcd"
	"souschef/hw"
)

// waitScreenDelay is how long work may take before the LCD says that it waits.
const waitScreenDelay = 400 * time.Millisecond

// wait is the screen of work that runs off the panel's goroutine. Closing it, in
// whatever way, cancels the work's context.
type wait struct {
	panel  *Panel
	cancel context.CancelFunc
	// before stays on the LCD until showAt, so that quick work does not flicker.
	before lcd.Page
	showAt time.Time
	// then is set by the work, before it is sent to Panel.finished.
	then func(awaited bool)
}

// await is the only way for a screen to use the disk. It runs work on another
// goroutine, where that must not touch the panel, and then runs what work gives
// on this one, unless the wait screen was closed meanwhile.
func (p *Panel) await(work func(context.Context) (then func())) {
	p.start(func(ctx context.Context) func(bool) {
		then := work(ctx)
		return func(awaited bool) {
			if awaited {
				then()
			}
		}
	})
}

// start is await for work whose end matters even if nobody waits for it.
func (p *Panel) start(work func(context.Context) (then func(awaited bool))) {
	ctx, cancel := context.WithCancel(context.Background())
	w := &wait{panel: p, cancel: cancel, before: p.drawn, showAt: p.now.Add(waitScreenDelay)}
	p.waits = append(p.waits, w)
	p.Open(w)
	go func() {
		w.then = work(ctx)
		p.finished <- w
	}()
}

// finish acts on the end of a wait's work. What has opened over the wait stays on top.
func (p *Panel) finish(w *wait) {
	w.cancel()
	p.waits = slices.DeleteFunc(p.waits, func(other *wait) bool { return other == w })
	at := slices.Index(p.stack, Screen(w))
	if at < 0 {
		w.then(false)
		return
	}
	over := slices.Clone(p.stack[at+1:])
	p.stack = p.stack[:at]
	w.then(true)
	p.stack = append(p.stack, over...)
}

func (p *Panel) cancelClosedWaits() {
	for _, w := range p.waits {
		if !slices.Contains(p.stack, Screen(w)) {
			w.cancel()
		}
	}
}

// endWaits cancels all work and waits for it, so that none is running when the stores are closed.
func (p *Panel) endWaits() {
	for _, w := range p.waits {
		w.cancel()
	}
	for range p.waits {
		<-p.finished
	}
}

// holdsKeys reports whether keys must be kept for the screen that quick work is about to give.
func (p *Panel) holdsKeys() bool {
	w, waiting := p.top().(*wait)
	return waiting && p.now.Before(w.showAt)
}

func (w *wait) Draw() lcd.Page {
	if w.panel.now.Before(w.showAt) {
		w.panel.RedrawAt(w.showAt)
		return w.before
	}
	return lcd.Rows(w.panel.Say("disk.wait"))
}

func (w *wait) Press(key hw.Key) {
	if key == hw.KeyBack {
		w.panel.Close()
	}
}
