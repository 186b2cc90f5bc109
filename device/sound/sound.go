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

// maxQueue keeps a burst of moves from sounding on long after it.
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
	// changed says that the head of the queue may be a new one.
	changed chan struct{}

	// failing belongs to Run. It keeps a broken buzzer from filling the log.
	failing bool
}

// NewPlayer gives a player that is silent until it is run.
func NewPlayer(buzzer hw.Buzzer, tunes Tunes, settings *settings.Settings, log *slog.Logger) *Player {
	return &Player{buzzer: buzzer, tunes: tunes, settings: settings, log: log, changed: make(chan struct{}, 1)}
}

// Signal asks for a cue's sound. It never blocks.
func (p *Player) Signal(cue game.Cue) {
	wanted, known := p.tunes[cue]
	if !known || wanted.Setting.Name != "" && !p.settings.On(wanted.Setting) {
		return
	}
	p.enqueue(&wanted)
	if wanted.Priority == Alarm {
		// On one core, Run would otherwise wait behind every phone that the caller wakes next.
		runtime.Gosched()
	}
}

func (p *Player) enqueue(wanted *Tune) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case len(p.queue) == 0, p.queue[0].Priority == IfIdle, wanted.Priority == Alarm:
		p.queue = []*Tune{wanted}
	case wanted.Priority == Urgent && p.queue[0].Priority != Alarm:
		p.queue[0] = wanted
	case wanted.Priority == Queued && len(p.queue) < maxQueue:
		p.queue = append(p.queue, wanted)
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
		whole := p.wait(ctx, playing, n.tone())
		p.tone(0)
		if !whole || !p.wait(ctx, playing, n.rest()) {
			return
		}
	}
}

// wait reports whether the time passed with no other tune interrupting it.
func (p *Player) wait(ctx context.Context, playing *Tune, d time.Duration) bool {
	over := time.After(d)
	for p.head() == playing {
		select {
		case <-over:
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
