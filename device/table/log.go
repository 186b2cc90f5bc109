package table

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"runtime"
	"slices"
	"strings"

	"souschef/game"
)

// A Log is the moves of a game that stand, in the order of play: none that was
// undone or struck, and each as it was last amended. It never changes, so any
// goroutine may read it. The zero Log is that of no game, and is empty.
type Log struct {
	rules   game.Rules
	seating seating
	last    *position
	state   game.State
	// replayed counts the moves that corrections have had played again.
	replayed int
	// corrections is the latest correction that stands.
	corrections *Correction
	entries     *entryCache
}

// An Entry is a move that stands.
type Entry struct {
	// Number is its line in the game file, where the set-up is 0. The first move that
	// a correction adds has that correction's number, and each further one a million more.
	Number int
	Move   game.Object
	// Notices tell what it did. The first describes the move itself.
	Notices       []game.Notice
	Before, After game.State
	// Version changes when the move is amended.
	Version string
	// Sender is as in a [Step]. Amending an entry does not change it.
	Sender Sender
}

// Rules returns the rules of the game.
func (l Log) Rules() game.Rules { return l.rules }

// Line returns the line of the game file that made the entry.
func (e Entry) Line() int { return e.Number % addedEntryStep }

// State returns the state after the last move.
func (l Log) State() game.State { return l.state }

// Setup returns the set-up as an entry, which has no notices and nothing before it.
func (l Log) Setup() Entry {
	start := l.start()
	return Entry{Move: start.setup(), After: start.checkpoint.state, Version: start.version()}
}

// Find returns the entry with a number, or refuses with [NoEntry].
func (l Log) Find(number int) (Entry, error) {
	p, err := l.find(number)
	if err != nil {
		return Entry{}, err
	}
	return p.asEntry(p.from.state()), nil
}

// Before returns the moves before one of the log's entries.
func (l Log) Before(entry Entry) Log {
	before := Log{rules: l.rules, seating: l.seating, state: entry.Before, entries: new(entryCache)}
	if p, err := l.find(entry.Number); err == nil {
		before.last = p.from
	}
	return before
}

// Target returns the entry that an edit names, or refuses with [NoEntry].
func (l Log) Target(edit game.Object) (Entry, error) {
	switch p, err := l.target(edit); {
	case err != nil:
		return Entry{}, err
	case p.from == nil:
		return l.Setup(), nil
	default:
		return p.asEntry(p.from.state()), nil
	}
}

// Version returns a text that changes with any entry that a correction names. It
// replays nothing. For one edit it is the Version of its [Log.Target].
func (l Log) Version(correction game.Object) (version string, found bool) {
	for _, edit := range Edits(correction) {
		p, err := l.target(edit)
		if err != nil {
			return "", false
		}
		version += p.version()
	}
	return version, true
}

// All plays the game from its start.
func (l Log) All() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		if l.last != nil {
			entriesAfter(l.start(), l.last)(yield)
		}
	}
}

// Backward returns the latest entry first, at a cost only for those that are taken.
func (l Log) Backward() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		last := l.last
		for taken := 0; last != nil && last.from != nil && taken < keptEntries; last, taken = last.from, taken+1 {
			if last.isMove() && !yield(l.entries.of(last)) {
				return
			}
		}
		for last != nil && last.from != nil {
			first := last.from
			for first.checkpoint == nil {
				first = first.from
			}
			for _, entry := range slices.Backward(slices.Collect(entriesAfter(first, last))) {
				if !yield(entry) {
					return
				}
			}
			last = first
		}
	}
}

func entriesAfter(first, last *position) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		path, _ := last.since(first)
		state := first.state()
		for i, p := range path {
			yieldPeriodically(i)
			if !p.isMove() {
				state, _ = p.replay(state)
				continue
			}
			entry := p.asEntry(state)
			if state = entry.After; !yield(entry) {
				return
			}
		}
	}
}

// yieldPeriodically lets other goroutines run every few moves. Go would let a long
// replay keep its core for 10 ms, which could delay the bell.
func yieldPeriodically(moves int) {
	if moves%checkpointEvery == checkpointEvery-1 {
		runtime.Gosched()
	}
}

func (l Log) start() *position {
	p := l.last
	for p.from != nil {
		p = p.from
	}
	return p
}

func (l Log) find(number int) (*position, error) {
	for p := l.last; p != nil; p = p.from {
		if p.isMove() && int(p.entry) == number {
			return p, nil
		}
	}
	return nil, game.Refuse(NoEntry, game.Object{"entry": number})
}

func (p *position) asEntry(before game.State) Entry {
	after, notices := p.replay(before)
	return Entry{Number: int(p.entry), Move: p.parse(), Notices: notices, Before: before, After: after, Version: p.version(), Sender: p.sentBy()}
}

func (p *position) version() string {
	content := string(p.move)
	if p.from == nil { // A form that has a player's earlier name is stale.
		content += strings.Join(namesIn(p.setup()), "\n")
	}
	sum := sha256.Sum256([]byte(content))
	return hex.EncodeToString(sum[:8])
}
