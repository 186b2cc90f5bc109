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

// SeenIdle is the Seen of a sender who saw revision 0, before the first game.
const SeenIdle = -1

// Request is a move or a set-up, with what is known of its sending.
type Request struct {
	Move game.Object
	// At is when a key or a switch moved, if that was before now.
	At time.Time
	// Key, unless empty, makes the request count once: a repeat changes nothing
	// and succeeds. A refusal does not use the key up.
	Key string
	// Seen, unless 0, is the revision that the sender saw. At any other the
	// request is refused as [Stale].
	Seen int64
	// Shown, unless 0, is a revision that the sender saw, for a move that others may
	// come before. It is [Stale] only if a stage of the game has ended since.
	Shown int64
	// Game, unless empty, is the ID of the game that the sender saw, and Version
	// that of the entry which a mending names. With any other it is [Stale].
	Game, Version string
	// Sender tells one phone from the others and from the keys. It is not stored.
	Sender string

	// automatic marks the pause of a clock that was found running.
	automatic bool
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
// a repeat. The key comes first, since a retry is stale by its own success.
func (t *Table) admit(request Request) (done bool, err error) {
	switch err := request.checkKey(); {
	case err != nil:
		return false, err
	case t.keys.has(request.Key):
		return true, nil
	case request.Shown != 0 && request.Shown < t.stage.since:
		return false, t.stage.tooLate()
	case request.Seen != 0 && max(request.Seen, 0) != t.revision, request.Game != "" && request.Game != t.id:
		return false, game.Refuse(Stale, nil)
	}
	return false, nil
}

// askOnce is ask for a change that must be neither a repeat nor stale.
func (t *Table) askOnce(request Request, change func(now time.Time) error) (*Snapshot, error) {
	return t.ask(func(now time.Time) error {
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
