package panel

import (
	"slices"

	"souschef/device/table"
	"souschef/game"
)

// Correctable is a status screen that keeps its place when an earlier move is
// corrected. Any other is made afresh.
type Correctable interface {
	// Corrected discards whatever the screen has cached of the state.
	Corrected()
}

// followCorrection closes what is open, since it may depend on a move that is gone.
func (p *Panel) followCorrection() {
	status, keepsPlace := p.StatusScreen().(Correctable)
	if !keepsPlace {
		p.enterStage()
		return
	}
	p.CloseAll()
	status.Corrected()
}

// justCorrected reports whether the last move is a correction from the keys, or that of a rename.
func (p *Panel) justCorrected() bool {
	last := p.snapshot.Undo
	return last != nil && last.Sender.AtBox && table.IsCorrection(last.Move)
}

// moveBack returns how to move the pieces back if an event undid a correction from the keys,
// for which the LCD had said what to put right.
func (p *Panel) moveBack(news table.Event) []game.Notice {
	if redo := p.snapshot.Redo; redo == nil || !redo.Sender.AtBox || news.Revision != p.snapshot.Revision {
		return nil
	}
	return p.options.App.Corrections.MoveBack(p.snapshot)
}

func changesThePast(news table.Event) bool {
	return slices.ContainsFunc(news.Notices, table.ChangesThePast)
}
