package page

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// Entry is an entry of the game in play as plain data, which a [ui.Fragment] can be drawn from.
type Entry struct {
	Game, Version string
	Number        int
	Move          game.Object
	What          game.Notice
}

// NewEntry describes an entry of the game in play.
func NewEntry(scene *ui.Scene, entry table.Entry) Entry {
	return Entry{Game: scene.Snapshot.ID, Version: entry.Version, Number: entry.Number, Move: entry.Move, What: entry.Notices[0]}
}

// Link leads to the view that can change all of it.
func (e Entry) Link() string {
	return fmt.Sprintf("/correct?id=%s&entry=%d&back=/", url.QueryEscape(e.Game), e.Number)
}

// ChangeForm returns the form that amends some fields of an entry at once, for a picture that
// itself shows what changes. In place of "form-hidden" it needs the template "in-place".
func (e Entry) ChangeForm(scene *ui.Scene, fields []game.Field) ui.Form {
	form := ui.Form{ID: fmt.Sprint("change-", e.Number), Label: scene.Words.Say("page.save")}
	for _, field := range fields {
		form.Inputs = append(form.Inputs, scene.NewInput(form.ID, field, e.Move[field.Name], e.Move.Name()))
	}
	return form
}

// inPlace returns the move of a form. That of an [Entry.ChangeForm] has only the fields to amend.
func (s *Site) inPlace(sent ui.Submission) (game.Object, error) {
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
