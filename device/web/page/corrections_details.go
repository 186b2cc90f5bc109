package page

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// dateInput is how a browser sends a date and a time.
const dateInput = "2006-01-02T15:04"

// detailsForm returns the form of a game's date, length and note. It sends along the values
// that it was drawn with, so that only what its user changed is stored, with or without scripts.
func detailsForm(scene *ui.Scene, g history.Game) *ui.Form {
	minutes := min(g.Minutes(), app.MinutesField.Max)
	given := game.Object{"id": g.ID, app.MinutesField.Name: minutes, app.NoteField.Name: g.Note}
	form := scene.NewForm("history/label", scene.Words.Say("page.save"), given, []game.Field{app.MinutesField, app.NoteField})
	date := ui.Input{Control: "date", ID: form.ID + "-date", Name: ui.TextPrefix + "date", Label: scene.Words.Label("date")}
	if !g.Date.IsZero() {
		date.Value = g.Date.Format(dateInput)
	}
	drawn := game.Object{"date": date.Value, app.MinutesField.Name: minutes, app.NoteField.Name: g.Note}
	settled, _ := json.Marshal(game.Object{"id": g.ID, "drawn": drawn}) // An Object holds only what JSON can.
	form.Inputs, form.Settled, form.ChangesOnly = append([]ui.Input{date}, form.Inputs...), string(settled), true
	return &form
}

// changedText returns the text of an input, and whether it was sent and differs from how it was drawn.
func changedText(sent ui.Submission, name string) (typed string, changed bool) {
	typed = sent.Values.Text(name)
	drawn, known := sent.Values.Group("drawn")[name].(string)
	return typed, sent.PostForm.Has(ui.TextPrefix+name) && (!known || typed != strings.TrimSpace(drawn))
}

// setDetails changes a game's date, length or note. The date is read in the game's own time zone.
func (s *Site) setDetails(sent ui.Submission) (ui.Reply, error) {
	g, err := s.options.History.Find(sent.Context(), sent.Values.Text("id"))
	if err != nil {
		return ui.Reply{}, err
	}
	var details app.Details
	if typed, changed := changedText(sent, "date"); changed {
		if details.Date, err = s.parseDate(typed, g); err != nil {
			return ui.Reply{}, err
		}
	}
	if typed, changed := changedText(sent, app.NoteField.Name); changed {
		details.Note = &typed
	}
	if name := app.MinutesField.Name; sent.Values[name] != nil {
		if err := app.MinutesField.Check(sent.Values[name]); err != nil {
			return ui.Reply{}, err
		}
		if minutes := sent.Values.Int(name); sent.Values.Group("drawn")[name] != minutes {
			details.Minutes = &minutes
		}
	}
	request := app.Request{Seen: app.Seen{Game: g.ID}, Key: sent.Key(), Confirmed: sent.Asked()}
	err = s.options.App.Scorebook.SetDetails(sent.Context(), request, details)
	if refusal, refused := errors.AsType[*game.RefusalError](err); refused && refusal.Code == app.UnlikelyYear {
		err = sent.AskAbout(err, sent.Words.Say("page.correction.ask-year", "year", details.Date.Format("2006")))
	}
	return ui.Reply{SaySaved: true, Go: gameAddress(g.ID)}, err
}

// parseDate reads a date for a game. An empty input is the zero date.
func (s *Site) parseDate(typed string, g history.Game) (*time.Time, error) {
	if typed == "" {
		return &time.Time{}, nil
	}
	zone := g.Date.Location()
	if g.Date.IsZero() {
		zone = s.options.App.Dates.Zone()
	}
	date, err := time.ParseInLocation(dateInput, typed, zone)
	if err != nil {
		return nil, game.RefuseBecause(game.BadMove, "not-a-date", nil)
	}
	return &date, nil
}
