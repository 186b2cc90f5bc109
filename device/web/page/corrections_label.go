package page

import (
	"time"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// dateInput is how a browser sends a date and a time.
const dateInput = "2006-01-02T15:04"

func labelForm(scene *ui.Scene, g history.Game) *ui.Form {
	given := game.Object{"id": g.ID, app.NoteField.Name: g.Note}
	form := scene.NewForm("history/label", scene.Words.Say("page.save"), given, []game.Field{app.NoteField})
	date := ui.Input{Control: "date", ID: form.ID + "-date", Name: ui.TextPrefix + "date", Label: scene.Words.Label("date")}
	if !g.Date.IsZero() {
		date.Value = g.Date.Format(dateInput)
	}
	form.Inputs = append([]ui.Input{date}, form.Inputs...)
	return &form
}

// label sets the date and the note of a game. The date is read in the game's own time zone.
func (s *Site) label(sent ui.Submission) (ui.Reply, error) {
	g, err := s.options.History.Find(sent.Context(), sent.Values.Text("id"))
	if err != nil {
		return ui.Reply{}, err
	}
	date := g.Date
	if typed := sent.Values.Text("date"); typed != "" && typed != date.Format(dateInput) {
		if date, err = time.ParseInLocation(dateInput, typed, date.Location()); err != nil {
			return ui.Reply{}, game.RefuseBecause(game.BadMove, "not-a-date", nil)
		}
	}
	request := app.Request{Seen: app.Seen{Game: g.ID}, Key: sent.Key()}
	err = s.options.App.Scorebook.Label(sent.Context(), request, date, sent.Values.Text(app.NoteField.Name))
	return ui.Reply{SaySaved: true, Go: gameAddress(g.ID)}, err
}
