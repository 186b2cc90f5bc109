package panel

import (
	"slices"
	"strings"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/text"
)

// RedrawAt says, from within Draw, when the page goes out of date. A page that
// does not call it costs nothing until the next key or move.
func (p *Panel) RedrawAt(when time.Time) {
	if p.wake.IsZero() || when.Before(p.wake) {
		p.wake = when
	}
}

// TimeLeft gives the time on the game's clock, and has the page drawn again
// when its seconds change.
func (p *Panel) TimeLeft() time.Duration {
	clock := p.snapshot.Clock
	left := clock.Left(p.now)
	if clock.Running && left > 0 {
		p.RedrawAt(p.now.Add((left-1)%time.Second + 1))
	}
	return left
}

// withClock keeps a running clock in sight, wherever there is room for it.
func (p *Panel) withClock(page lcd.Page) lcd.Page {
	if !p.snapshot.Clock.Running {
		return page
	}
	title, _, _ := strings.Cut(page[0], "\t")
	return append(lcd.Page{p.size.FirstThatFits(title+"\t"+text.Clock(p.TimeLeft()), page[0])}, page[1:]...)
}

// makeRoomForClock has a long first row show its parts in turn beside the clock,
// among the latest moves. Nobody reads those in a hurry, but the round goes on.
func (p *Panel) makeRoomForClock(page lcd.Page) lcd.Page {
	amongMoves := slices.ContainsFunc(p.stack, func(s Screen) bool { _, is := s.(*moveList); return is })
	if _, waiting := p.top().(*wait); waiting || !amongMoves || !p.snapshot.Clock.Running {
		return page
	}
	title, _, _ := strings.Cut(page[0], "\t")
	return append(lcd.Page{p.inTurn(p.firstRow(), []string{title})}, page[1:]...)
}

// firstRow is the room that a running clock leaves in the first row.
func (p *Panel) firstRow() lcd.Size {
	if !p.snapshot.Clock.Running {
		return p.size
	}
	return lcd.Size{Columns: p.size.Columns - lcd.Width(text.Clock(p.TimeLeft())) - 1}
}

// withSavingState warns on every screen while saving fails.
func (p *Panel) withSavingState(page lcd.Page) lcd.Page {
	if p.snapshot.Saving {
		return page
	}
	page = slices.Concat(page, make(lcd.Page, p.size.Rows))[:p.size.Rows]
	last, warning := &page[p.size.Rows-1], p.Say("not-saving")
	if *last == "" {
		*last = warning
	} else {
		*last = p.InTurn(*last, warning)
	}
	return page
}
