// Package sound turns cues into tone patterns, and plays them on the buzzer.
package sound

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"souschef/device/internal/store/settings"
	"souschef/game"
	"souschef/hw"
)

// longestQueue keeps a burst of moves from sounding on long after it.
const longestQueue = 4

// Player plays cues on its own goroutine.
type Player struct {
	buzzer   hw.Buzzer
	settings *settings.Settings
	log      *slog.Logger

	mu sync.Mutex
	// queue starts with the pattern that is playing, if any.
	queue []*pattern
	// changed says that the head of the queue may be a new one.
	changed chan struct{}

	// failing belongs to Run. It keeps a broken buzzer from filling the log.
	failing bool
}

// NewPlayer gives a player that is silent until it is run.
func NewPlayer(buzzer hw.Buzzer, settings *settings.Settings, log *slog.Logger) *Player {
	return &Player{buzzer: buzzer, settings: settings, log: log, changed: make(chan struct{}, 1)}
}

// Signal asks for a cue's sound. It never blocks.
func (p *Player) Signal(cue game.Cue) {
	wanted, known := patterns[cue]
	if !known || wanted.mute != "" && !p.settings.On(wanted.mute) {
		return
	}
	p.enqueue(&wanted)
	if wanted.urgency == bell {
		// On one core, Run would otherwise wait behind every phone that the caller wakes next.
		runtime.Gosched()
	}
}

func (p *Player) enqueue(wanted *pattern) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case len(p.queue) == 0, p.queue[0].urgency == spare, wanted.urgency == bell:
		p.queue = []*pattern{wanted}
	case wanted.urgency == timely && p.queue[0].urgency != bell:
		p.queue[0] = wanted
	case wanted.urgency == news && len(p.queue) < longestQueue:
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

func (p *Player) head() *pattern {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		return nil
	}
	return p.queue[0]
}

func (p *Player) finish(played *pattern) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.queue[0] == played {
		p.queue = p.queue[1:]
	}
}

func (p *Player) play(ctx context.Context, playing *pattern) {
	for _, n := range playing.notes {
		p.tone(n.hertz)
		whole := p.wait(ctx, playing, n.sounds())
		p.tone(0)
		if !whole || !p.wait(ctx, playing, n.rests()) {
			return
		}
	}
}

// wait reports whether the time passed with no other pattern cutting in.
func (p *Player) wait(ctx context.Context, playing *pattern, d time.Duration) bool {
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
