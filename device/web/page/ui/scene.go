package ui

import (
	"context"
	"net/url"
	"strconv"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// Scene is all that a view is drawn from.
type Scene struct {
	// Snapshot is nil in the scene of a [Fragment].
	Snapshot *table.Snapshot
	Words    text.Printer
	// Query is empty in a view that is pushed, since all phones get the same HTML.
	Query url.Values

	ctx context.Context
}

// Context ends when the phone has left. It is nil in a view that is pushed.
func (s *Scene) Context() context.Context { return s.ctx }

// Pushed reports whether the view is being drawn for pages that are already open.
func (s *Scene) Pushed() bool { return s.ctx == nil }

// In returns the same scene with one game's words.
func (s *Scene) In(name string) *Scene {
	return &Scene{Snapshot: s.Snapshot, Words: s.Words.ForGame(name), Query: s.Query, ctx: s.ctx}
}

// Previewed returns the move that a phone has filled in and asks to see the outcome
// of, or else the offer's own. See previews.js.
func (s *Scene) Previewed(offer game.Offer) game.Object {
	if s.Query.Has("settled") {
		if move, err := Decode(s.Query); err == nil && move.Name() == offer.Move.Name() {
			return move
		}
	}
	return offer.Default()
}

// Checklist returns the steps that set up the physical game.
func (s *Scene) Checklist(state game.State) []string {
	var steps []string
	for _, step := range state.Checklist() {
		steps = append(steps, s.Words.Fill("checklist."+step.Code, step.Args))
	}
	return steps
}

// Summary describes the state of the game in play.
func (s *Scene) Summary() []string { return s.Sentences(s.Snapshot.State.Summary()) }

// Sentences returns a sentence for each notice.
func (s *Scene) Sentences(notices []game.Notice) []string {
	var lines []string
	for _, notice := range notices {
		lines = append(lines, s.Words.Sentence(notice))
	}
	return lines
}

// Seats returns each player's seat and name.
func (s *Scene) Seats() []Option {
	var seats []Option
	for i, name := range s.Snapshot.Players {
		seats = append(seats, Option{Value: strconv.Itoa(i + 1), Label: name})
	}
	return seats
}
