package page

import (
	"time"

	"souschef/device/history"
	"souschef/device/table"
	"souschef/game"
)

// dateInput is how a browser sends a date and a time.
const dateInput = "2006-01-02T15:04"

func labelForm(scene *Scene, g history.Game) *Form {
	given := game.Object{"id": g.ID, history.NoteField.Name: g.Note}
	form := scene.NewForm("history/label", scene.Words.Say("page.save"), given, []game.Field{history.NoteField})
	date := Input{Control: "date", ID: form.ID + "-date", Name: word + "date", Label: scene.Words.Label("date")}
	if !g.Date.IsZero() {
		date.Value = g.Date.Format(dateInput)
	}
	form.Inputs = append([]Input{date}, form.Inputs...)
	return &form
}

// label gives a game another date and note. The date is read in the game's own time zone.
func (s *Site) label(sent Submission) (Reply, error) {
	g, err := s.parts.History.Find(sent.Context(), sent.Values.Text("id"))
	if err != nil {
		return Reply{}, err
	}
	date := g.Date
	if typed := sent.Values.Text("date"); typed != "" && typed != date.Format(dateInput) {
		if date, err = time.ParseInLocation(dateInput, typed, date.Location()); err != nil {
			return Reply{}, game.RefuseBecause(game.BadMove, "not-a-date", nil)
		}
	}
	request := table.Request{Game: g.ID, Key: sent.Header.Get(keyHeader)}
	err = s.parts.History.Label(sent.Context(), request, date, sent.Values.Text(history.NoteField.Name))
	return Reply{SaySaved: true, Go: gameAddress(g.ID)}, err
}
