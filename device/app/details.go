package app

import (
	"context"
	"time"
	"unicode/utf8"

	"souschef/device/store/journal"
	"souschef/game"
)

// UnlikelyYear is the code of the refusal of a date that the sender has to confirm.
const UnlikelyYear = "unlikely-year"

var (
	// NoteField is a game's note. Its limit fits the journal in any alphabet.
	NoteField = game.Field{Name: "note", Kind: game.Text, Optional: true, Max: journal.MaxNote / utf8.UTFMax}
	// MinutesField is a game's length.
	MinutesField = game.Field{Name: "minutes", Max: 9999}
)

// Details are changes to a game's date, note and length. Those that are nil stay as they are.
type Details struct {
	// Date is zero to clear the date.
	Date    *time.Time
	Note    *string
	Minutes *int
}

// SetDetails changes the game that the request has seen. It refuses an unlikely year, unless the request is confirmed.
func (s *Scorebook) SetDetails(ctx context.Context, request Request, d Details) error {
	var changes journal.Details
	if d.Note != nil {
		if err := NoteField.Check(*d.Note); err != nil {
			return err
		}
		changes.Note = journal.Set(*d.Note)
	}
	if d.Minutes != nil {
		extra, err := s.extraSeconds(ctx, request.Seen.Game, *d.Minutes)
		if err != nil {
			return err
		}
		changes.ExtraS = journal.Set(extra)
	}
	if date := d.Date; date != nil {
		if !date.IsZero() && !request.Confirmed && s.calendar.IsUnlikely(date.Year()) {
			return game.Refuse(UnlikelyYear, game.Object{"year": date.Format("2006")})
		}
		changes.Date = journal.Set(*date)
	}
	if changes == (journal.Details{}) {
		return nil
	}
	return s.setDetails(ctx, request, changes)
}

// extraSeconds returns what must be added to a game's measured length to make it so many
// minutes. Storing the difference lets the length grow if the game goes on.
func (s *Scorebook) extraSeconds(ctx context.Context, id string, minutes int) (int64, error) {
	if err := MinutesField.Check(minutes); err != nil {
		return 0, err
	}
	g, err := s.history.Find(ctx, id)
	if err != nil {
		return 0, err
	}
	_, last, err := s.journal.Archive().HeaderAndLast(g.Number)
	return int64(minutes)*60 - last.PlayedS, g.WrapError(err)
}

func (s *Scorebook) setDetails(ctx context.Context, request Request, changes journal.Details) error {
	return s.change(ctx, request.Seen.Game, func(target editable, id string) error {
		request.Seen.Game = id
		return target.SetDetails(request.forTable(), changes)
	})
}
