// Package sound plays the tune of each cue on the buzzer.
package sound

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"souschef/device/store/settings"
	"souschef/game"
	"souschef/hw"
)

// maxQueue limits the queue, so that the sounds of a burst of moves do not go on long after it.
const maxQueue = 4

// Player plays cues on its own goroutine.
type Player struct {
	buzzer   hw.Buzzer
	tunes    Tunes
	settings *settings.Settings
	log      *slog.Logger

	mu sync.Mutex
	// queue starts with the tune that is playing, if any.
	queue []*Tune
	// changed signals that the head of the queue may have changed.
	changed chan struct{}

	// failing keeps a broken buzzer from filling the log. Only Run's goroutine uses it.
	failing bool
}

// NewPlayer returns a player that is silent until it is run.
func NewPlayer(buzzer hw.Buzzer, tunes Tunes, settings *settings.Settings, log *slog.Logger) *Player {
	return &Player{buzzer: buzzer, tunes: tunes, settings: settings, log: log, changed: make(chan struct{}, 1)}
}

// Signal queues a cue's tune. It never blocks.
func (p *Player) Signal(cue game.Cue) {
	tune, known := p.tunes[cue]
	if !known || tune.Setting.Name != "" && !p.settings.On(tune.Setting) {
		return
	}
	p.enqueue(&tune)
	if tune.Priority == Alarm {
		// Yield, since on one core Run would otherwise wait behind the goroutine of every phone
		// that the caller wakes next.
		runtime.Gosched()
	}
}

func (p *Player) enqueue(tune *Tune) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case len(p.queue) == 0, p.queue[0].Priority == IfIdle, tune.Priority == Alarm:
		p.queue = []*Tune{tune}
	case tune.Priority == Urgent && p.queue[0].Priority != Alarm:
		p.queue[0] = tune
	case tune.Priority == Queued && len(p.queue) < maxQueue:
		p.queue = append(p.queue, tune)
	}
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// Run plays until ctx ends, and leaves the buzzer silent.
func (p *Player) Run(ctx context.Context) {
	for ctx.Err() == nil {
		if playing := p.head(); playing != nil {
			p.play(ctx, playing)
			p.finish(playing)
			continue
		}
		select {
		case <-p.changed:
		case <-ctx.Done():
		}
	}
}

func (p *Player) head() *Tune {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		return nil
	}
	return p.queue[0]
}

func (p *Player) finish(played *Tune) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.queue[0] == played {
		p.queue = p.queue[1:]
	}
}

func (p *Player) play(ctx context.Context, playing *Tune) {
	for _, n := range playing.Notes {
		p.tone(n.hertz())
		finished := p.wait(ctx, playing, n.tone())
		p.tone(0)
		if !finished || !p.wait(ctx, playing, n.rest()) {
			return
		}
	}
}

// wait waits for d, and reports whether it did so without another tune interrupting or ctx ending.
func (p *Player) wait(ctx context.Context, playing *Tune, d time.Duration) bool {
	timeout := time.After(d)
	for p.head() == playing {
		select {
		case <-timeout:
			return true
		case <-ctx.Done():
			return false
		case <-p.changed:
		}
	}
	return false
}

func (p *Player) tone(hertz int) {
	err := p.buzzer.Tone(hertz)
	if err != nil && !p.failing {
		p.log.Error("the buzzer does not answer", "error", err)
	}
	p.failing = err != nil
}
