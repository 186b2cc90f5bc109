package page

import (
	"cmp"
	"strconv"

	"souschef/device/internal/history"
	"souschef/device/internal/store/journal"
)

const (
	historyView = "history"
	gamesAPage  = 20
)

func (s *Site) mountHistory() {
	s.Show(View{Name: historyView, Model: s.history, InBar: true, costly: true})
	s.Show(View{Name: "game", Model: s.storedGame, Under: historyView, costly: true})
	s.Show(View{Name: "statistics", Model: s.statistics, Under: historyView, costly: true})
	s.Show(View{Name: "players", Model: s.players})
	s.Download("/history.csv", s.inTurn(s.exportCSV))
	s.Download("/game.jsonl", s.inTurn(s.exportMoves))
	s.Accept("history/resume", s.changeHistory("/", s.parts.History.Resume))
	s.Accept("history/delete", s.deleteGame)
	s.Accept("players", s.rename)
}

// listed is one game in a line.
type listed struct {
	ID                   string
	Title, Date, Outcome string
	Players              []string
	Minutes              int
}

// idOf outlasts a resume or a restore, as a number does not. Only a damaged game goes by that.
func idOf(g history.Game) string { return cmp.Or(g.ID, strconv.FormatInt(g.Number, 10)) }

func (s *Site) list(scene *Scene, g history.Game) listed {
	l := listed{ID: idOf(g), Players: s.parts.History.Players(g), Minutes: g.Minutes(), Title: g.Title(scene.Words)}
	if journal.IsBranch(g.ID) {
		l.Title = scene.Words.Say("backup.second-copy", "title", l.Title)
	}
	l.Outcome = scene.Words.Notice(history.Outcome(g, l.Players))
	if !g.Date.IsZero() {
		l.Date = g.Date.Format("2006-01-02 15:04")
	}
	return l
}

type historyModel struct {
	Games []listed
	// Older is how many games to skip for the next page, or 0.
	Older int
	Fault string
}

func (s *Site) history(scene *Scene) any {
	skip, _ := strconv.ParseUint(scene.Query.Get("skip"), 10, 30) // Anything else is the first page.
	games, total, err := s.parts.History.Page(scene.ctx, int(skip), gamesAPage)
	if err != nil {
		return historyModel{Fault: scene.Words.Error(err)}
	}
	var h historyModel
	for _, g := range games {
		h.Games = append(h.Games, s.list(scene, g))
	}
	if shown := int(skip) + len(games); shown < total {
		h.Older = shown
	}
	return h
}
