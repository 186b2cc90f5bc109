package table

import (
	"time"
	"unicode/utf8"

	"souschef/game"
)

// Codes of the refusals that are about a request and not about its move.
const (
	Stale  = "stale"
	BadKey = "bad-key"
)

// MaxKeyBytes is the length of the longest idempotency key.
const MaxKeyBytes = 255

// Request is a move or a set-up, with what is known of its sending.
type Request struct {
	Move game.Object
	// At is when a key or a switch moved, if that was before now.
	At time.Time
	// Key, unless empty, makes the request count once: a repeat changes nothing
	// and succeeds. A refusal does not use the key up.
	Key string
	// Check, if set, is called with the table just before the change, and refuses the
	// request by returning an error. It is not called for a repeat, and must be quick.
	Check  func(now *Snapshot) error
	Sender Sender

	// automatic marks the pause of a clock that was found running.
	automatic bool
}

// Sender says where a request came from. It is not stored, so it is zero for a
// program's request and for all that came before the last restart.
type Sender struct {
	// AtBox is set for the keys, and for the box's own changes.
	AtBox bool
	// Phone is the name that a phone has given itself.
	Phone string
	// Seat is the one that the phone has taken in the game in play, or 0.
	Seat int
}

func (r Request) checkKey() error {
	switch {
	case len(r.Key) > MaxKeyBytes:
		return game.RefuseBecause(TooLarge, "key-too-long", game.Object{"max": MaxKeyBytes})
	case !utf8.ValidString(r.Key): // It would not come back from the journal as it went in.
		return game.Refuse(BadKey, nil)
	}
	return nil
}

// admit refuses a request that is malformed or stale, and reports whether it is
// a repeat. The key comes first, since a successful request makes its own retry stale.
func (t *Table) admit(request Request) (done bool, err error) {
	switch err := request.checkKey(); {
	case err != nil:
		return false, err
	case t.keys.has(request.Key):
		return true, nil
	case request.Check != nil:
		return false, request.Check(t.Snapshot())
	}
	return false, nil
}

// doOnce is [Table.do] for a request, which may be a repeat or fail its check.
func (t *Table) doOnce(request Request, change func(now time.Time) error) (*Snapshot, error) {
	return t.do(func(now time.Time) error {
		if done, err := t.admit(request); done || err != nil {
			return err
		}
		if err := change(now); err != nil {
			return err
		}
		t.keys.add(request.Key)
		return nil
	})
}
