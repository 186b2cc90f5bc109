package table

import (
	"iter"

	"souschef/game"
)

// A Correction is a mending that stands.
type Correction struct {
	Step
	// Number is its line in the game file.
	Number int

	// unmended is where the game stood just before.
	unmended *position
	earlier  *Correction
}

// Corrections gives the mendings that stand, the latest first.
func (l Log) Corrections() iter.Seq[*Correction] {
	return func(yield func(*Correction) bool) {
		for c := l.corrections; c != nil; c = c.earlier {
			if !yield(c) {
				return
			}
		}
	}
}

// Unmended gives the state just before the correction was made.
func (c *Correction) Unmended() game.State { return c.unmended.state() }

// Reversal gives the mending that takes a correction back, and leaves what was
// played since. It gives a plain move for a struck one that nothing follows, and
// nil if the entry has gone since.
func (l Log) Reversal(c *Correction) game.Object {
	if c.Move.Name() == game.Insert {
		if _, err := l.find(c.Number); err != nil {
			return nil
		}
		return Strike(c.Number)
	}
	old, _ := Log{last: c.unmended}.target(c.Move) // It was found when the correction was made.
	if c.Move.Name() == game.Amend {
		if _, err := l.target(c.Move); err != nil {
			return nil
		}
		if old.from == nil {
			return Amend(0, old.setup())
		}
		return Amend(int(old.entry), old.parse())
	}

	// A struck move goes back behind the nearest move before it that still stands.
	earlier := map[int32]bool{}
	for p := old.from; p != nil; p = p.from {
		earlier[p.entry] = p.isMove() || earlier[p.entry]
	}
	reversal := old.parse()
	for p, move := l.last, reversal; p.from != nil && (!p.isMove() || !earlier[p.entry]); p = p.from {
		if p.isMove() {
			reversal = Insert(int(p.entry), move)
		}
	}
	return reversal
}
