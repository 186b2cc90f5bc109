package page

import (
	"fmt"
	"net/url"

	"souschef/device/internal/table"
	"souschef/game"
)

// Entry is an entry of the game in play as plain data, which a [Part] can be drawn from.
type Entry struct {
	Game, Version string
	Number        int
	Move          game.Object
	What          game.Notice
}

// Entry describes an entry of the game in play.
func (s *Scene) Entry(entry table.Entry) Entry {
	return Entry{Game: s.Snapshot.ID, Version: entry.Version, Number: entry.Number, Move: entry.Move, What: entry.Notices[0]}
}

// Link leads to the view that can change all of it.
func (e Entry) Link() string {
	return fmt.Sprintf("/mend?id=%s&entry=%d&back=/", url.QueryEscape(e.Game), e.Number)
}

// Change gives the form that amends some fields of an entry at once, for a picture that
// itself shows what changes. It needs the template "entry-hidden".
func (s *Scene) Change(e Entry, fields []game.Field) Form {
	form := s.NewForm("moves", s.Words.Say("page.save-entry"), table.Amend(e.Number, e.Move), nil)
	for _, field := range fields {
		form.Inputs = append(form.Inputs, inputs{s.Words, form.ID, []string{e.Move.Name()}}.of(field, e.Move[field.Name]))
	}
	return form
}
