package disk

import "context"

// A Receipt tells whether a change has reached the disk. The zero Receipt
// says that it has not.
type Receipt struct{ attempt *attempt }

// Wait returns true once the change is synced. It returns false as soon as
// writing fails or ctx ends; the change may then still be saved later.
func (r Receipt) Wait(ctx context.Context) (saved bool) {
	if r.attempt == nil {
		return false
	}
	select {
	case <-r.attempt.done:
	case <-ctx.Done():
	}
	// If both have happened, prefer the attempt's result.
	select {
	case <-r.attempt.done:
		return r.attempt.saved
	default:
		return false
	}
}

// An attempt is one pass of a Saver, shared by all who asked for it.
type attempt struct {
	done  chan struct{}
	saved bool // set before done is closed
}

func newAttempt() *attempt {
	return &attempt{done: make(chan struct{})}
}

func (a *attempt) finish(saved bool) {
	a.saved = saved
	close(a.done)
}
