package page

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"

	"souschef/device/table"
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
// itself shows what changes. In place of "form-hidden" it needs the template "in-place".
func (s *Scene) Change(e Entry, fields []game.Field) Form {
	form := Form{ID: fmt.Sprint("change-", e.Number), Label: s.Words.Say("page.save-entry")}
	for _, field := range fields {
		form.Inputs = append(form.Inputs, inputs{s.Words, form.ID, []string{e.Move.Name()}}.of(field, e.Move[field.Name]))
	}
	return form
}

// inPlace gives the move of a form. That of a [Scene.Change] has only the fields to amend.
func (s *Site) inPlace(sent Submission) (game.Object, error) {
	if !sent.PostForm.Has("in-place") {
		return sent.Values, nil
	}
	number, _ := strconv.Atoi(sent.PostForm.Get("in-place")) // 0 is no move's number.
	entry, err := s.Snapshot().Log.Find(number)
	if err != nil {
		return nil, game.RefuseBecause(table.NoEntry, "entry-gone", nil)
	}
	amended := maps.Clone(entry.Move)
	maps.Copy(amended, sent.Values)
	return table.Amend(number, amended), nil
}
