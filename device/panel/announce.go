package panel

import (
	"strings"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/table"
	"souschef/game"
)

// bellGuard is how long keys do nothing after the bell, while hands are still flying.
const bellGuard = 2 * time.Second

// announce tells what a move did. Its news takes the place of any older.
func (p *Panel) announce(entry table.News) {
	var news, chores []game.Notice
	for _, notice := range entry.Notices {
		switch {
		case notice.Cue == game.CueBell:
			p.Alert("bell", entry.At.Add(bellGuard))
		case notice.Cue == game.CueChore:
			chores = append(chores, notice)
		case table.IsCorrectionNotice(notice) && p.justCorrected():
			// It is confirmed once it is saved.
		case notice.Code == game.Undo, notice.Code == game.Redo, table.IsCorrectionNotice(notice), p.game().Announces(notice):
			news = append(news, notice)
		}
	}
	// In a round, others' moves come too fast to let them cut a message short.
	if len(news) > 0 || !p.snapshot.Clock.Running || entry.Notices[0].Cue == game.CueGo {
		p.EndToast()
	}
	p.Toast(p.headlines(news)...)
	switch {
	case p.Interrupts():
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
		if what := table.Rewound(notice); what.Code != "" && !table.IsCorrectionNotice(what) {
			rows := lcd.Rows(texts[i])
			texts[i] = strings.Join(rows[:min(len(rows), p.Size().Rows)], "\n")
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
