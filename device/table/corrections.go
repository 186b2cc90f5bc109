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
