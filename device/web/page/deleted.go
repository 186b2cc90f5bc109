package page

import (
	"souschef/device/store/journal"
	"souschef/device/web/page/ui"
	"souschef/game"
)

type deletedModel struct {
	Games []deletedGame
	Kept  int
	Error string
}

type deletedGame struct {
	Summary  gameSummary
	Undelete ui.Form
}

func (s *Site) mountDeleted() {
	s.Show(ui.View{Name: "deleted", Model: s.deletedGames, Under: historyView, Costly: true})
	s.Accept("history/undelete", s.undeleteGame)
}

func (s *Site) deletedGames(scene *ui.Scene) any {
	m := deletedModel{Kept: journal.MaxDeleted}
	games, err := s.options.History.Deleted(scene.Context())
	if err != nil {
		m.Error = ui.Explain(scene.Words, err)
	}
	for _, g := range games {
		form := scene.NewForm("history/undelete", scene.Words.Say("history.undelete"), game.Object{"order": int(g.Stored.Order), "id": g.ID}, nil)
		m.Games = append(m.Games, deletedGame{s.summarise(scene, g.Game), form})
	}
	return m
}

func (s *Site) undeleteGame(sent ui.Submission) (ui.Reply, error) {
	if err := s.BeginTurn(sent.Context()); err != nil {
		return ui.Reply{}, err
	}
	defer s.EndTurn()
	err := s.options.App.Scorebook.Undelete(sent.Context(), int64(sent.Values.Int("order")), sent.Values.Text("id"))
	return ui.Reply{Go: "/history", Synced: true}, err
}
