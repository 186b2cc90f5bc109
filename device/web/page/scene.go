package page

import (
	"context"
	"net/url"
	"slices"

	"souschef/device/history"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// Scene is all that a view is drawn from.
type Scene struct {
	// Snapshot is nil in the scene of a [Part].
	Snapshot *table.Snapshot
	Words    text.Printer
	// Query is empty in a view that is pushed, since all phones get the same HTML.
	Query url.Values
	// ToBeat is set for the game in play's own picture.
	ToBeat history.Best

	// ctx ends when the phone has left. It is nil in a view that is pushed.
	ctx context.Context
}

// Pushed reports whether the picture is for pages that are open already.
func (s *Scene) Pushed() bool { return s.ctx == nil }

// in gives the same scene with one game's words.
func (s *Scene) in(name string) *Scene {
	return &Scene{Snapshot: s.Snapshot, Words: s.Words.In(name), Query: s.Query, ctx: s.ctx}
}

// beforeLeaving gives the question to ask before a game in play is replaced, or "".
func (s *Scene) beforeLeaving() string {
	if s.Snapshot.State == nil || s.Snapshot.Over {
		return ""
	}
	return s.Words.Say("page.leave-game")
}

// latest gives the notices of the latest moves, newest first.
func (s *Scene) latest(most int) [][]game.Notice {
	var log [][]game.Notice
	for _, entry := range slices.Backward(s.Snapshot.News[max(len(s.Snapshot.News)-most, 0):]) {
		log = append(log, entry.Notices)
	}
	return log
}

// Previewed gives the move that a phone has filled in and asks to see the outcome
// of, or else the offer's own. See previews.js.
func (s *Scene) Previewed(offer game.Offer) game.Object {
	if s.Query.Has("settled") {
		if move, err := decode(s.Query); err == nil && move.Name() == offer.Move.Name() {
			return move
		}
	}
	return offer.Default()
}

// Checklist tells how to set up the physical game.
func (s *Scene) Checklist(state game.State) []string {
	var steps []string
	for _, step := range state.Checklist() {
		steps = append(steps, s.Words.Fill("checklist."+step.Code, step.Args))
	}
	return steps
}

// Summary tells how the game in play stands.
func (s *Scene) Summary() []string { return s.sentences(s.Snapshot.State.Summary()) }

func (s *Scene) sentences(notices []game.Notice) []string {
	var lines []string
	for _, notice := range notices {
		lines = append(lines, s.Words.Sentence(notice))
	}
	return lines
}
