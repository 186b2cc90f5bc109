package panel

import (
	"context"
	"slices"

	"souschef/device/panel/lcd"
	"souschef/device/table"
	"souschef/hw"
)

// movesAtOnce is how many entries a list of moves holds, however long the game is.
const movesAtOnce = 16

// moveList shows a game's entries one at a time, the newest first and the set-up last.
type moveList struct {
	corrector
	// entries are those after the newest skip. The set-up follows the oldest.
	entries []table.Entry
	skip    int
	at      int
	// wrapped is set while minus has led from the newest entry straight to the set-up.
	wrapped bool
}

// OpenMoves opens the latest moves of the game in play. It starts at the newest
// that matches, if that is recent, and otherwise at the newest of all.
func (p *Panel) OpenMoves(matches func(table.Entry) bool) {
	list := p.correctInPlay().newMoveList()
	list.at = max(slices.IndexFunc(list.entries, matches), 0)
	p.Open(list)
}

// OpenLatestMoves is OpenMoves at the newest move.
func (p *Panel) OpenLatestMoves() { p.Open(p.correctInPlay().newMoveList()) }

// RecentMoves gives the latest few entries of the game in play, the newest first.
func (p *Panel) RecentMoves() []table.Entry {
	return entriesOf(context.Background(), p.snapshot.Log, 0)
}

func (m corrector) newMoveList() *moveList {
	return &moveList{corrector: m, entries: entriesOf(context.Background(), m.game.Log, 0)}
}

// entriesOf takes time in proportion to skip.
func entriesOf(ctx context.Context, log table.Log, skip int) []table.Entry {
	var entries []table.Entry
	for entry := range log.Backward() {
		if skip--; skip < 0 {
			entries = append(entries, entry)
		}
		if len(entries) == movesAtOnce || ctx.Err() != nil {
			return entries
		}
	}
	return append(entries, log.Setup())
}

func (l *moveList) Draw() lcd.Page {
	l.follow()
	entry := l.entry()
	if entry.Number == 0 {
		return lcd.Rows(l.Say("correction.setup-card"))
	}
	rows := l.rows(entry)
	rows = append(l.FirstRow().Wrap(rows[0]), rows[1:]...)
	if len(rows) < l.Size().Rows {
		rows = append(rows, "")
	}
	// The place tells two like entries apart, but must not push a figure out.
	page := l.Squeeze(rows)
	last := &page[len(page)-1]
	*last = l.Size().FirstThatFits(*last+"\t"+l.Say("correction.place", "place", l.skip+l.at+1), *last)
	return page
}

func (l *moveList) Press(key hw.Key) {
	switch entry := l.entry(); {
	case key == hw.KeyBack:
		l.Close()
	case key == hw.KeyOK && entry.Number == 0:
		l.openSetup()
	case key == hw.KeyOK:
		l.openEntry(entry)
	case key == hw.KeyPlus && l.wrapped:
		l.wrapped = false
	case key == hw.KeyMinus && l.skip+l.at == 0:
		l.wrapped = true
	case key == hw.KeyMinus, key == hw.KeyPlus && entry.Number != 0:
		l.goTo(l.skip + l.at + key.Step())
	}
}

func (l *moveList) entry() table.Entry {
	if l.wrapped {
		return l.game.Log.Setup()
	}
	return l.entries[l.at]
}

func (l *moveList) goTo(place int) {
	skip, at := place-place%movesAtOnce, place%movesAtOnce
	if skip == l.skip {
		l.at = at
		return
	}
	log := l.game.Log
	l.Await(func(ctx context.Context) func() {
		entries := entriesOf(ctx, log, skip)
		return func() { l.entries, l.skip, l.at = entries, skip, at }
	})
}

// follow takes in the moves that were made or undone meanwhile, and stays on the
// entry that is shown. Older entries are left as they were read, since a correction
// names its entry by number and version.
func (l *moveList) follow() {
	if !l.game.InPlay || l.skip > 0 || l.game.Revision == l.snapshot.Revision {
		return
	}
	fresh, shown := l.correctInPlay().newMoveList(), l.entries[l.at].Number
	if at := slices.IndexFunc(fresh.entries, func(e table.Entry) bool { return e.Number == shown }); at >= 0 {
		fresh.at, fresh.wrapped = at, l.wrapped
		*l = *fresh
	}
}

func (l *moveList) Help() []string { return []string{l.about("moves"), l.Say("keys.moves")} }

// AlwaysShowClock implements [ui.Unhurried]. Nobody reads moves in a hurry, but the round goes on.
func (*moveList) AlwaysShowClock() {}
