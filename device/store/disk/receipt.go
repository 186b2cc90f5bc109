package disk

import "context"

// A Receipt tells whether a change has reached the disk. The zero Receipt
// says that it has not.
type Receipt struct{ pass *pass }

// Wait returns true once the change is synced. It returns false as soon as
// writing fails or ctx ends; the change may then still be saved later.
func (r Receipt) Wait(ctx context.Context) (saved bool) {
	if r.pass == nil {
		return false
	}
	select {
	case <-r.pass.done:
	case <-ctx.Done():
	}
	// If both have happened, prefer the result of the pass.
	select {
	case <-r.pass.done:
		return r.pass.saved
	default:
		return false
	}
}

// A pass is one call of a Saver's save function, shared by all the requests that it covers.
type pass struct {
	done  chan struct{}
	saved bool // set before done is closed
}

func newPass() *pass {
	return &pass{done: make(chan struct{})}
}

func (p *pass) finish(saved bool) {
	p.saved = saved
	close(p.done)
}
