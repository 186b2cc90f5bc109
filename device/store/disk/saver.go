package disk

import (
	"log/slog"
	"sync"
	"time"
)

// RetryInterval is how long a [Saver] waits after a failure.
const RetryInterval = time.Second

// A Saver does a store's writing on its own goroutine, so that a slow SD card delays nobody.
// Each write of the unsaved changes is a pass. Requests that arrive during one pass share the
// next, and a pass that fails is repeated until it succeeds.
type Saver struct {
	save    func() error
	log     *slog.Logger
	wake    chan struct{}
	changed chan struct{}
	closing chan struct{}
	done    chan struct{}

	mu     sync.Mutex
	next   *pass
	err    error // of the latest pass
	closed bool
}

// NewSaver starts a Saver. Each call of save must make every unsaved change durable, and keep
// those that it could not save for the next call.
func NewSaver(save func() error, log *slog.Logger) *Saver {
	s := &Saver{
		save:    save,
		log:     log,
		wake:    make(chan struct{}, 1),
		changed: make(chan struct{}, 1),
		closing: make(chan struct{}),
		done:    make(chan struct{}),
		next:    newPass(),
	}
	go s.run()
	return s
}

// Request asks for a pass, and returns a receipt for every change made before
// the call. While saving fails, the receipt says so without waiting for a retry.
func (s *Saver) Request() Receipt {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Wake even a failing Saver: a retry under way may have collected its work
	// before this change, and if it succeeds no other retry follows.
	signal(s.wake)
	if s.err != nil || s.closed {
		return Receipt{}
	}
	return Receipt{s.next}
}

// Saving reports whether saving works. It is false from a failed pass until one succeeds.
func (s *Saver) Saving() bool {
	return s.lastError() == nil
}

// Changed returns a channel, for one receiver, that signals when the result of [Saver.Saving] has changed.
func (s *Saver) Changed() <-chan struct{} {
	return s.changed
}

// SignalChange signals on [Saver.Changed], for a store that has its own change to report.
func (s *Saver) SignalChange() { signal(s.changed) }

// Close makes a last pass and returns its error.
func (s *Saver) Close() error {
	s.mu.Lock()
	if !s.closed {
		s.closed = true
		close(s.closing)
	}
	s.mu.Unlock()
	<-s.done
	return s.lastError()
}

func (s *Saver) lastError() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

func (s *Saver) run() {
	defer close(s.done)
	for last := false; !last; {
		s.waitForPass()
		var current *pass
		current, last = s.startPass()
		err := s.save()
		s.endPass(err)
		current.finish(err == nil)
	}
}

// waitForPass returns when the next pass is due.
func (s *Saver) waitForPass() {
	var retry <-chan time.Time
	wake := s.wake
	if !s.Saving() {
		retry, wake = time.After(RetryInterval), nil
	}
	select {
	case <-wake:
	case <-retry:
	case <-s.closing:
	}
}

func (s *Saver) startPass() (current *pass, last bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	current, s.next = s.next, newPass()
	return current, s.closed
}

func (s *Saver) endPass(err error) {
	s.mu.Lock()
	flipped := (err == nil) != (s.err == nil)
	s.err = err
	if err != nil {
		// Requests made during this pass should not wait for the retry.
		s.next.finish(false)
		s.next = newPass()
	}
	s.mu.Unlock()

	if !flipped {
		return
	}
	signal(s.changed)
	if err != nil {
		s.log.Error("not saving; changes wait in memory", "error", err)
	} else {
		s.log.Info("saving again")
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
