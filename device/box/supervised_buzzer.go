package box

import (
	"cmp"
	"log/slog"
	"sync"
	"sync/atomic"

	"souschef/device/panel"
	"souschef/hw"
)

// supervisedBuzzer is a buzzer that a supervisor keeps open. It is silent while the hardware is
// lost. Opening a PWM channel can take seconds, so no tone waits for that.
type supervisedBuzzer struct {
	*supervisor
	latest atomic.Pointer[watchedBuzzer]
}

func superviseBuzzer(open func() (hw.Buzzer, error), log *slog.Logger) *supervisedBuzzer {
	b := new(supervisedBuzzer)
	b.supervisor = supervise([]string{panel.Buzzer}, func() (hw.Buttons, error) {
		buzzer, err := open()
		if err != nil {
			return nil, err
		}
		watched := &watchedBuzzer{buzzer: buzzer, events: make(chan hw.Event)}
		b.latest.Store(watched)
		return watched, nil
	}, log)
	return b
}

// Tone never fails, since the supervisor reports any fault.
func (b *supervisedBuzzer) Tone(hertz int) error {
	if watched := b.latest.Load(); watched != nil {
		watched.tone(hertz)
	}
	return nil
}

// watchedBuzzer adapts a buzzer to [hw.Buttons] so that it can be supervised. It sends no events,
// and closes its channel when a tone fails.
type watchedBuzzer struct {
	buzzer hw.Buzzer
	events chan hw.Event

	mu    sync.Mutex
	ended bool
	err   error
}

func (b *watchedBuzzer) tone(hertz int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.ended {
		return
	}
	if b.err = b.buzzer.Tone(hertz); b.err != nil {
		b.end()
	}
}

func (b *watchedBuzzer) Events() <-chan hw.Event { return b.events }

func (b *watchedBuzzer) Halt() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.ended {
		b.end()
	}
	return cmp.Or(b.err, b.buzzer.Halt())
}

func (b *watchedBuzzer) end() {
	b.ended = true
	close(b.events)
}
