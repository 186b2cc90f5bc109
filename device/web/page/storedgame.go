package page

import (
	"cmp"
	"context"
	"encoding/json"
	"html/template"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/web/page/ui"
	"souschef/device/web/refusal"
	"souschef/game"
)

// HistoryPages is a [Game] that draws its stored games. Its templates define "sheet"
// and "statistics". Its methods get a scene with the game's own messages, and games
// whose players have their current names.
type HistoryPages interface {
	// Sheet returns the model of one game's score sheet and charts.
	Sheet(scene *ui.Scene, stored Stored) any
	// Statistics returns the model of the statistics of finished, undamaged games, which come newest first.
	Statistics(scene *ui.Scene, finished []history.Game) any
}

// Stored is a stored game with what is needed to draw it.
type Stored struct {
	history.Game
	// View is that of the result record or, in an unfinished game, of the last move.
	View json.RawMessage
	// Steps are as in a [history.Replay].
	Steps []history.Step
}

type storedGame struct {
	Summary *gameSummary
	Error   string
	Sheet   template.HTML
	Note    string
	// Log is the URL of the entries, and Setup that of the set-up's form. They
	// are "" and Label is nil if the game cannot be corrected.
	Log, Setup  string
	Label       *ui.Form
	Corrections []logLine
	BGStats     string
	// Intact is set if the file is undamaged, so that its moves can be downloaded.
	Intact bool
	// Resume and Delete are nil for the game on the table.
	Resume, Delete *ui.Form
}

func (s *Site) storedGame(scene *ui.Scene) any {
	games := s.options.History
	g, err := games.Find(scene.Context(), scene.Query.Get("id"))
	if err != nil {
		return storedGame{Error: ui.Explain(scene.Words, err)}
	}
	own := scene.In(g.Name)
	replay, err := games.Replay(scene.Context(), s.options.Table.Games(), scene.Snapshot, g)
	if scene.Context().Err() != nil {
		return storedGame{}
	}
	m := storedGame{Summary: new(s.summarise(scene, g)), Note: g.Note, Intact: g.Fault == nil}
	if err = cmp.Or(g.Fault, err); err != nil {
		m.Error = ui.Cause(own.Words, err)
	}
	if replay.Snapshot != nil {
		links := correctionLinks{g.ID, gameAddress(g.ID)}
		m.Log, m.Setup, m.Label = entriesAddress(g.ID, 0), links.entry(0), detailsForm(scene, g)
		m.Corrections = corrections(own, app.Game{Snapshot: replay.Snapshot}, links)
	}
	if g.ID == "" || g.ID != scene.Snapshot.ID {
		m.Resume, m.Delete = resumeForm(scene, g), deleteForm(scene, g)
	}

	stored := Stored{Game: g, Steps: replay.Steps}
	stored.Players = m.Summary.Players
	if g.Finished {
		m.BGStats, _ = games.BGStatsLink(g, s.options.Messages.English()) // On an error, the link is left out.
		stored.View, err = games.FinalView(scene.Context(), g)
	} else if replay.Last != nil {
		stored.View, err = json.Marshal(replay.Last.View())
	}
	if pictures, ok := s.options.Games[g.Name].(HistoryPages); ok && err == nil && stored.View != nil {
		m.Sheet = s.Section(own, g.Name, "sheet", pictures.Sheet(own, stored))
	}
	return m
}

func resumeForm(scene *ui.Scene, g history.Game) *ui.Form {
	if g.Finished || g.Fault != nil {
		return nil
	}
	form := scene.NewForm("history/resume", scene.Words.Say("page.history.resume"), game.Object{"id": idOf(g)}, nil)
	form.Primary, form.Confirm = true, leaveGameQuestion(scene)
	return &form
}

func deleteForm(scene *ui.Scene, g history.Game) *ui.Form {
	form := scene.NewForm("history/delete", scene.Words.Say("page.history.delete"), game.Object{"id": idOf(g)}, nil)
	form.Confirm = scene.Words.Say("page.history.really-delete")
	return &form
}

func (s *Site) changeHistory(then string, change func(context.Context, history.Game) error) ui.Action {
	return func(sent ui.Submission) (ui.Reply, error) {
		if err := s.BeginTurn(sent.Context()); err != nil {
			return ui.Reply{}, err
		}
		defer s.EndTurn()
		g, err := s.options.History.Find(sent.Context(), sent.Values.Text("id"))
		if err == nil {
			err = change(sent.Context(), g)
		}
		return ui.Reply{Go: then}, err
	}
}

// deleteGame deletes a stored game. If the request may be a retry, a missing game counts as success.
func (s *Site) deleteGame(sent ui.Submission) (ui.Reply, error) {
	reply, err := s.changeHistory("/history", s.options.App.Scorebook.Delete)(sent)
	reply.Synced = true
	if _, code := refusal.Status(err); code == history.NotFound && sent.Key() != "" {
		return reply, nil
	}
	return reply, err
}
