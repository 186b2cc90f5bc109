package app

import (
	"time"

	"souschef/device/table"
	"souschef/game"
)

// Request is a move or a set-up, with what is known of its sending.
type Request struct {
	Move game.Object
	// At, Key and Sender are as in a [table.Request].
	At     time.Time
	Key    string
	Sender table.Sender
	Seen   Seen
	// Slip is for a correction. See [Proposal.AskSlip].
	Slip game.Slip
	// Confirmed is set if the player was asked about somebody else's step, and agreed to
	// undo it, to redo it, or to enter a move that looks like the same event. It also confirms an unlikely year.
	Confirmed bool
}

// Seen is what the sender of a request was looking at. If that has changed, the
// request is refused as [table.Superseded]. The zero value accepts any state.
type Seen struct {
	// Game, unless empty, is the ID of the game.
	Game string
	// Scope says how much of the game must be unchanged.
	Scope Scope
	// Revision is for the scopes [WholeGame] and [Stage].
	Revision int64
	// Version is for the scopes [Entry] and [Preview].
	Version string
}

// Scope is the part of a game that a request depends on.
type Scope int

const (
	// WholeGame allows no move since the revision.
	WholeGame Scope = iota + 1
	// Stage allows moves since the revision, unless one ended a stage. See [game.Staged].
	Stage
	// Entry allows any change but to the entries that the correction names.
	Entry
	// Preview allows any change that leaves a [Proposal] the same to a player.
	// Only [Corrections.Confirm] accepts it.
	Preview
)

func (s Seen) hasRevision() bool { return s.Scope == WholeGame || s.Scope == Stage }

// Check returns a refusal if a move was meant for something other than now.
func (s Seen) Check(now *table.Snapshot, move game.Object) error {
	stale := game.Refuse(table.Stale, nil)
	switch byRevision := s.hasRevision(); {
	case s.Game != "" && s.Game != now.ID, s.Scope == Preview:
		return stale
	case byRevision && s.Revision < now.Stage.Since && now.Stage.Cause != nil:
		return game.RefuseBecause(table.Stale, "too-late", game.Object{"what": *now.Stage.Cause})
	case byRevision && s.Revision < now.Stage.Since, s.Scope == WholeGame && s.Revision != now.Revision:
		return stale
	case s.Scope == Entry:
		// An entry that is gone is left to the table, whose refusal says so.
		if version, found := now.Log.Version(move); found && version != s.Version {
			return game.RefuseBecause(table.Stale, "entry-changed", nil)
		}
	}
	return nil
}

// forTable returns the request with its staleness as the table's precondition.
func (r Request) forTable() table.Request {
	return table.Request{
		Move: r.Move, At: r.At, Key: r.Key, Sender: r.Sender,
		Check: func(now *table.Snapshot) error { return r.Seen.Check(now, r.Move) },
	}
}

// refusedWith returns a request that the table refuses with err, unless its key shows that
// it is a retry. A retry is often wrong or stale only because the first try succeeded.
func (r Request) refusedWith(err error) table.Request {
	return table.Request{Move: r.Move, Key: r.Key, Check: func(*table.Snapshot) error { return err }}
}
