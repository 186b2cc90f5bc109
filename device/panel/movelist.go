package panel

import (
	"context"
	"slices"

	"souschef/device/panel/lcd"
	"souschef/device/table"
	"souschef/hw"
)

// movesPerPage is how many entries a moveList keeps in memory, however long the game is.
const movesPerPage = 16

// moveList shows a game's entries one at a time, the newest first and the set-up last.
type moveList struct {
	corrector
	// entries is the current page, which starts after the newest skip entries. The last page ends with
	// the set-up.
	entries []table.Entry
	skip    int
	index   int
	// wrapped is set after minus has wrapped round from the newest entry to the set-up.
	wrapped bool
}

// OpenMoves lists the moves of the game in play. It starts at the newest entry that matches, if
// that is on the first page, and otherwise at the newest of all.
func (p *Panel) OpenMoves(matches func(table.Entry) bool) {
	list := p.correctInPlay().newMoveList()
	list.index = max(slices.IndexFunc(list.entries, matches), 0)
	p.Open(list)
}

// OpenLatestMoves lists the moves of the game in play, starting at the newest.
func (p *Panel) OpenLatestMoves() { p.Open(p.correctInPlay().newMoveList()) }

// RecentMoves returns the latest few entries of the game in play, the newest first.
func (p *Panel) RecentMoves() []table.Entry {
	return pageOfEntries(context.Background(), p.snapshot.Log, 0)
}

func (c corrector) newMoveList() *moveList {
	return &moveList{corrector: c, entries: pageOfEntries(context.Background(), c.game.Log, 0)}
}

// pageOfEntries returns one page of a log, newest first, after skipping some entries. It takes time
// in proportion to skip.
func pageOfEntries(ctx context.Context, log table.Log, skip int) []table.Entry {
	var entries []table.Entry
	for entry := range log.Backward() {
		if skip--; skip < 0 {
			entries = append(entries, entry)
		}
		if len(entries) == movesPerPage || ctx.Err() != nil {
			return entries
		}
	}
	return append(entries, log.Setup())
}

func (l *moveList) Draw() lcd.Page {
	l.refresh()
	entry := l.entry()
	if entry.Number == 0 {
		return lcd.Rows(l.Say("correction.setup-card"))
	}
	rows := l.rows(entry)
	rows = append(l.FirstRow().Wrap(rows[0]), rows[1:]...)
	if len(rows) < l.Size().Rows {
		rows = append(rows, "")
	}
	// The position tells identical entries apart, but is left out if the row has no room for it.
	page := l.Squeeze(rows)
	last := &page[len(page)-1]
	*last = l.Size().FirstThatFits(*last+"\t"+l.Say("correction.place", "place", l.skip+l.index+1), *last)
	return page
}

func (l *moveList) Press(key hw.Key) {
	switch entry := l.entry(); {
	case key == hw.KeyBack:
		l.Close()
	case key == hw.KeyOK && entry.Number == 0:
		l.openSetup()
	case key == hw.KeyOK:
		l.openEntry(entry, l.skip+l.index == 0)
	case key == hw.KeyPlus && l.wrapped:
		l.wrapped = false
	case key == hw.KeyMinus && l.skip+l.index == 0:
		l.wrapped = true
	case key == hw.KeyMinus, key == hw.KeyPlus && entry.Number != 0:
		l.goTo(l.skip + l.index + key.Step())
	}
}

func (l *moveList) entry() table.Entry {
	if l.wrapped {
		return l.game.Log.Setup()
	}
	return l.entries[l.index]
}

func (l *moveList) goTo(position int) {
	skip, at := position-position%movesPerPage, position%movesPerPage
	if skip == l.skip {
		l.index = at
		return
	}
	log := l.game.Log
	l.Await(func(ctx context.Context) func() {
		entries := pageOfEntries(ctx, log, skip)
		return func() { l.entries, l.skip, l.index = entries, skip, at }
	})
}

// refresh reloads the first page if moves have been made or undone, and stays on the entry that is
// shown. Later pages may be stale, which is safe because a correction identifies its entry by
// number and version.
func (l *moveList) refresh() {
	if !l.game.InPlay || l.skip > 0 || l.game.Revision == l.snapshot.Revision {
		return
	}
	fresh, shown := l.correctInPlay().newMoveList(), l.entries[l.index].Number
	if at := slices.IndexFunc(fresh.entries, func(e table.Entry) bool { return e.Number == shown }); at >= 0 {
		fresh.index, fresh.wrapped = at, l.wrapped
		*l = *fresh
	}
}

func (l *moveList) Help() []string { return []string{l.helpText("moves"), l.Say("keys.moves")} }

// AlwaysShowClock implements [ui.Unhurried]. Reading moves takes a while, and the round goes on
// meanwhile.
func (*moveList) AlwaysShowClock() {}
