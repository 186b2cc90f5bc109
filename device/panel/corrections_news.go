package panel

import (
	"slices"
	"strings"

	"souschef/device/history"
	"souschef/device/table"
	"souschef/game"
)

// keysSender is the [table.Request.Sender] of all that is done at the box.
const keysSender = "keys"

// Mendable is a status screen that keeps its place when an earlier move is
// mended. Any other is made afresh.
type Mendable interface {
	// Mended has it let go of all that it knew of the state.
	Mended()
}

// followMending closes what is open, since any of it may rest on a move that is gone.
func (p *Panel) followMending() {
	status, keepsPlace := p.StatusScreen().(Mendable)
	if !keepsPlace {
		p.enterStage()
		return
	}
	p.CloseAll()
	status.Mended()
}

// justMended reports whether the last move is a mending from the keys, or that of a rename.
func (p *Panel) justMended() bool {
	last := p.snapshot.Undo
	return last != nil && (last.Sender == keysSender || last.Sender == history.RenameSender) && table.IsMending(last.Move)
}

// changesThePast reports whether news is of a mending, or of its undo or redo.
func changesThePast(news table.News) bool {
	return slices.ContainsFunc(news.Notices, func(notice game.Notice) bool {
		return isMending(notice) || isMending(rewound(notice))
	})
}

func isMending(notice game.Notice) bool {
	name, _, _ := strings.Cut(notice.Code, "-") // The set-up's has a suffix.
	return table.IsMending(game.Move(name))
}

// rewound gives what the notice of an undo or a redo is about, and for any other a zero notice.
func rewound(notice game.Notice) game.Notice {
	if notice.Code != game.Undo && notice.Code != game.Redo {
		return game.Notice{}
	}
	what, _ := notice.Args["what"].(game.Notice)
	return what
}
