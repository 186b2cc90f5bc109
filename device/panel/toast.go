package panel

import (
	"strings"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/sound"
	"souschef/device/table"
	"souschef/game"
)

// toasts are pages that are shown for a moment each. Any key ends them, and also
// acts on the screen beneath, unless it would choose something that was hidden.
type toasts struct {
	pages []lcd.Page
	since time.Time
	// aboveEntry is set if they came by themselves during an entry. Then each is one row, and hides nothing.
	aboveEntry bool
}

// Toast shows texts for a moment.
func (p *Panel) Toast(texts ...string) {
	if _, showing := p.currentToast(); !showing {
		p.toasts = toasts{since: p.now, aboveEntry: p.interrupts()}
		if p.ringing() {
			p.toasts.since = p.bell.Add(bellGuard)
		}
	}
	size := p.size
	if p.toasts.aboveEntry {
		size.Rows = 1
	}
	p.toasts.pages = append(p.toasts.pages, size.Paginate(texts)...)
}

// EndToast is for a screen that shows the news of its own move.
func (p *Panel) EndToast() { p.toasts = toasts{} }

// Refuse says why a key did nothing.
func (p *Panel) Refuse(why string) {
	p.parts.Signal(sound.Refused)
	p.toasts = toasts{}
	p.Toast(why)
}

func (p *Panel) currentToast() (lcd.Page, bool) {
	if max(p.now.Sub(p.toasts.since), 0) >= time.Duration(len(p.toasts.pages))*turnEvery {
		return nil, false
	}
	return p.toasts.pages[p.turnsSince(p.toasts.since)], true
}

// announce tells what a move did. Its news takes the place of any older.
func (p *Panel) announce(entry table.News) {
	var news, chores []game.Notice
	for _, notice := range entry.Notices {
		switch {
		case notice.Cue == game.CueBell:
			p.bell = entry.At
		case notice.Cue == game.CueChore:
			chores = append(chores, notice)
		case isMending(notice) && p.justMended():
			// It is confirmed once it is saved.
		case notice.Code == game.Undo, notice.Code == game.Redo, isMending(notice), p.game().Announces(notice):
			news = append(news, notice)
		}
	}
	// In a round, others' moves come too fast to let them cut a message short.
	if len(news) > 0 || !p.snapshot.Clock.Running || entry.Notices[0].Cue == game.CueGo {
		p.toasts = toasts{}
	}
	p.Toast(p.headlines(news)...)
	switch {
	case p.interrupts():
		p.unasked.chores = append(p.unasked.chores, p.sentences(chores)...)
	case len(chores) > 0:
		p.Read(p.sentences(chores)...)
	}
}

// headlines is sentences, but keeps the undo of a move to one screen. That names
// the move, and back is often pressed again at once.
func (p *Panel) headlines(notices []game.Notice) []string {
	texts := p.sentences(notices)
	for i, notice := range notices {
		if what := rewound(notice); what.Code != "" && !isMending(what) {
			rows := lcd.Rows(texts[i])
			texts[i] = strings.Join(rows[:min(len(rows), p.size.Rows)], "\n")
		}
	}
	return texts
}

func (p *Panel) sentences(notices []game.Notice) []string {
	sentences := make([]string, len(notices))
	for i, notice := range notices {
		sentences[i] = p.Words().Notice(notice)
	}
	return sentences
}
