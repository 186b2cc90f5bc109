package table

import (
	"iter"
	"strings"

	"souschef/game"
)

// A Correction is a correction that stands.
type Correction struct {
	Step
	// Number is its line in the game file.
	Number int

	// before and after are where the game stood on either side of it.
	before, after *position
	earlier       *Correction
}

// Corrections returns the corrections that stand, the latest first.
func (l Log) Corrections() iter.Seq[*Correction] {
	return func(yield func(*Correction) bool) {
		for c := l.corrections; c != nil; c = c.earlier {
			if !yield(c) {
				return
			}
		}
	}
}

// Before returns the state just before the correction was made.
func (c *Correction) Before() game.State { return c.before.state() }

// After returns the state just after the correction was made.
func (c *Correction) After() game.State { return c.after.state() }

// Reversal returns the edit that takes back a correction's first edit, and leaves what was
// played since. It returns a plain move for a struck one that nothing follows, and
// nil if the entry has gone since.
func (l Log) Reversal(c *Correction) game.Object {
	edit := Edits(c.Move)[0]
	if edit.Name() == game.Insert {
		if _, err := l.find(c.Number); err != nil {
			return nil
		}
		return Strike(c.Number)
	}
	old, _ := Log{last: c.before}.target(edit) // It was found when the correction was made.
	if edit.Name() == game.Amend {
		if _, err := l.target(edit); err != nil {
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

// IsCorrectionNotice reports whether a notice is that of a correction.
func IsCorrectionNotice(notice game.Notice) bool {
	name, _, _ := strings.Cut(notice.Code, "-") // The set-up's has a suffix.
	return IsEdit(game.Move(name))
}

// ChangesThePast reports whether a notice is that of a correction, or of its undo or redo.
func ChangesThePast(notice game.Notice) bool {
	return IsCorrectionNotice(notice) || IsCorrectionNotice(Rewound(notice))
}

// Rewound returns what the notice of an undo or a redo is about, and for any other a zero notice.
func Rewound(notice game.Notice) game.Notice {
	if notice.Code != game.Undo && notice.Code != game.Redo {
		return game.Notice{}
	}
	what, _ := notice.Args["what"].(game.Notice)
	return what
}
