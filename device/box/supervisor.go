package box

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"souschef/device/checkup"
	"souschef/game"
	"souschef/hw"
)

const (
	// reopenAfter is the wait between tries to open a part that has failed.
	reopenAfter = time.Second

	// A part is back once it has worked for a trial period. That doubles when it
	// fails again within relapseWithin, so that a loose wire fills neither the
	// log nor the LCD.
	shortestTrial = time.Second
	longestTrial  = 32 * time.Second
	relapseWithin = time.Minute
)

// errSilent stands in for the cause when a part's stream ends and Halt gives none.
var errSilent = errors.New("it stopped answering")

// supervisor keeps a part open that the box can play without. It passes on the
// part's events, and adds [hw.Lost] and [hw.Found] under each of its names.
// Its own stream ends only with Halt.
type supervisor struct {
	names []string
	// open gives a part whose stream ends if it fails, and whose Halt then says why.
	open   func() (hw.Buttons, error)
	log    *slog.Logger
	events chan hw.Event
	halt   func() error
	// fault is nil unless the part is lost.
	fault atomic.Pointer[error]

	// The rest belongs to run.
	// logged holds the faults of this outage.
	logged  map[string]bool
	trial   time.Duration
	foundAt time.Time
}

func supervise(names []string, open func() (hw.Buttons, error), log *slog.Logger) *supervisor {
	s := &supervisor{names: names, open: open, log: log, events: make(chan hw.Event), logged: map[string]bool{}}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	s.halt = sync.OnceValue(func() error {
		cancel()
		return <-stopped
	})
	go func() { stopped <- s.run(ctx) }()
	return s
}

// Events implements [hw.Buttons].
func (s *supervisor) Events() <-chan hw.Event { return s.events }

// Halt implements [hw.Buttons]. It may be called again.
func (s *supervisor) Halt() error { return s.halt() }

func (s *supervisor) lost() bool { return s.fault.Load() != nil }

// finding gives "PART-fine" or "PART-fault".
func (s *supervisor) finding(part string, args game.Object) checkup.Finding {
	if fault := s.fault.Load(); fault != nil {
		return checkup.Fault(part+"-fault", args.With("detail", (*fault).Error()))
	}
	return checkup.Fine(part+"-fine", args)
}

// run gives the error of halting the part, if that was open when ctx ended.
func (s *supervisor) run(ctx context.Context) error {
	defer close(s.events)
	for {
		part, err := s.open()
		opened := err == nil
		if opened {
			s.forward(ctx, part.Events())
			if err = part.Halt(); ctx.Err() != nil {
				return err
			}
			err = cmp.Or(err, errSilent)
		}
		// A failure during the trial is reported too, since its events no longer hold.
		if opened || !s.lost() {
			s.tell(ctx, hw.Lost)
		}
		s.noteFault(err)
		select {
		case <-time.After(reopenAfter):
		case <-ctx.Done():
			return nil
		}
	}
}

func (s *supervisor) forward(ctx context.Context, events <-chan hw.Event) {
	var passed <-chan time.Time
	if s.lost() {
		passed = time.After(s.trial)
	}
	for {
		select {
		case event, open := <-events:
			if !open {
				return
			}
			s.send(ctx, event)
		case <-passed:
			s.foundAt = time.Now()
			s.fault.Store(nil)
			clear(s.logged)
			s.log.Info("a part answers again")
			s.tell(ctx, hw.Found)
		case <-ctx.Done():
			return
		}
	}
}

func (s *supervisor) noteFault(err error) {
	switch {
	case s.lost():
	case time.Since(s.foundAt) < relapseWithin:
		s.trial = min(2*s.trial, longestTrial)
	default:
		s.trial = shortestTrial
	}
	s.fault.Store(&err)
	if !s.logged[err.Error()] {
		s.logged[err.Error()] = true
		s.log.Error("playing on without a part", "error", err)
	}
}

func (s *supervisor) tell(ctx context.Context, action hw.Action) {
	now := time.Now()
	for _, name := range s.names {
		s.send(ctx, hw.Event{Name: name, Action: action, At: now})
	}
}

func (s *supervisor) send(ctx context.Context, event hw.Event) {
	select {
	case s.events <- event:
	case <-ctx.Done():
	}
}
