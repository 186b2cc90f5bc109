package panel

import (
	"context"
	"errors"
	"slices"
	"time"

	"souschef/device/panel/lcd"
	"souschef/game"
)

// saveTimeout is how long the SD card gets, before a change is called not saved.
const saveTimeout = 5 * time.Second

// TellSaved confirms a change that was just made in memory. It holds the LCD
// until the change is on the SD card, and only then shows the confirmation, if
// there is one. Otherwise it says that the change is not saved.
func (p *Panel) TellSaved(confirmation ...string) {
	p.change(func(context.Context) error { return nil }, confirmation...)
}

// change is TellSaved for a change that is yet to be made, and needs the disk.
// How it ended is told even if the wait was left, since that does not undo it.
func (p *Panel) change(do func(context.Context) error, confirmation ...string) {
	p.changeThen(do, func(error) {}, confirmation...)
}

// changeThen is change with more to do once the change is made or refused, saved or not.
func (p *Panel) changeThen(do func(context.Context) error, then func(error), confirmation ...string) {
	p.Background(func(ctx context.Context) func(bool) {
		err := do(ctx)
		saved := err == nil && p.saved(context.WithoutCancel(ctx))
		return func(bool) {
			switch then(err); {
			case err != nil:
				p.fail(err)
			case saved:
				p.Toast(confirmation...)
			default:
				p.Refuse(p.Say("disk.not-saved"))
			}
		}
	})
}

// saved waits for the SD card, and so must not run on the panel's goroutine.
func (p *Panel) saved(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, saveTimeout)
	defer cancel()
	return p.options.Table.Saved(ctx)
}

// fail says why work on the disk was not done. The system's own words go to the log.
func (p *Panel) fail(err error) {
	switch _, refused := errors.AsType[*game.RefusalError](err); {
	case refused:
		p.Refuse(p.Words().Error(err))
	case !errors.Is(err, context.Canceled):
		p.options.Log.Error("cannot use the stored games", "error", err)
		p.Refuse(p.Say("disk.failed"))
	}
}

// withSavingState warns on every screen while saving fails.
func (p *Panel) withSavingState(page lcd.Page) lcd.Page {
	if p.snapshot.Saving {
		return page
	}
	page = slices.Concat(page, make(lcd.Page, p.Size().Rows))[:p.Size().Rows]
	last, warning := &page[p.Size().Rows-1], p.Say("not-saving")
	if *last == "" {
		*last = warning
	} else {
		*last = p.InTurn(*last, warning)
	}
	return page
}
