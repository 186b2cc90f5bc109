package panel

import (
	"slices"

	"souschef/device/table"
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

func changesThePast(news table.Event) bool {
	return slices.ContainsFunc(news.Notices, table.ChangesThePast)
}
