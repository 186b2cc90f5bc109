package page

import (
	"fmt"
	"net/url"

	"souschef/device/internal/table"
	"souschef/game"
)

// InPlace is an entry of the game in play with the forms that mend it at once, for
// a picture that itself shows what changes. Each form needs the template "entry-hidden".
type InPlace struct {
	table.Entry
	Game           string
	Change, Remove Form
	// Link leads to the view that can change more of it.
	Link string
}

// InPlace gives the forms of an entry whose fields are not groups.
func (s *Scene) InPlace(entry table.Entry) InPlace {
	var fields []game.Field
	if offers := entry.Alternatives(); len(offers) > 0 {
		fields = offers[0].Fields
	}
	change := s.NewForm("moves", s.Words.Say("page.save-entry"), table.Amend(entry.Number, entry.Move), nil)
	for _, field := range fields {
		in := inputs{s.Words, change.ID, []string{entry.Move.Name()}}.of(field, entry.Move[field.Name])
		in.Name = in.Name[:len(word)] + "to." + field.Name
		change.Inputs = append(change.Inputs, in)
	}
	remove := s.NewForm("moves", s.Words.Say("page.remove-entry"), table.Strike(entry.Number), nil)
	remove.Confirm = s.Words.Say("page.ask-remove", "what", entry.Notices[0])
	return InPlace{Entry: entry, Game: s.Snapshot.ID, Change: change, Remove: remove, Link: s.entryLink(entry)}
}

func (s *Scene) entryLink(entry table.Entry) string {
	return fmt.Sprintf("/mend?id=%s&entry=%d&back=/", url.QueryEscape(s.Snapshot.ID), entry.Number)
}
