package history

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"sync"

	"souschef/device/internal/table"
	"souschef/device/internal/table/gamefile"
	"souschef/game"
)

// longestStory is many times any real game, and bounds what a freak one can cost.
const longestStory = 3000

// Story is a stored game, played again.
type Story struct {
	// Log has what each move did, from the first.
	Log [][]game.Notice
	// Steps are the opening, and then each move that was not undone.
	Steps []Step
	// Cut is set if the game is too long for Log to be whole. Steps is then empty.
	Cut bool
	// Last is nil if the game did not even begin.
	Last game.State
}

// Step is a move, and the state after it. The opening has only a state.
type Step struct {
	Move game.Object
	// What is the notice that describes the move, with whatever the rules chose for it.
	What  game.Notice
	State game.State
}

// Tell plays a stored game again, until ctx ends. With an error it gives the
// story up to there.
func (s *Store) Tell(ctx context.Context, games table.Games, stored Game) (Story, error) {
	if stored.Fault != nil {
		return Story{}, fmt.Errorf("%s: %w", stored.File, stored.Fault)
	}
	file, moves := io.Pipe()
	var reading sync.WaitGroup
	reading.Go(func() { moves.CloseWithError(s.Stream(ctx, stored, moves)) })
	defer reading.Wait()
	defer file.CloseWithError(nil) // The rules may refuse a move before the last.

	var story Story
	_, err := gamefile.Play(file, games, func(_ int, played *table.Game, notices []game.Notice) {
		story.add(played, notices)
	})
	if err != nil || story.Cut {
		story.Steps = nil
	}
	return story, err
}

func (s *Story) add(played *table.Game, notices []game.Notice) {
	s.Last = played.State()
	if s.Cut = len(s.Log) == longestStory; s.Cut {
		return
	}
	if len(notices) == 0 {
		s.Steps = []Step{{State: s.Last}}
		return
	}
	s.Log = append(s.Log, notices)
	switch notices[0].Code {
	case game.Undo:
		s.Steps = s.Steps[:len(s.Steps)-1]
	case game.Pause, game.Resume:
	default:
		made := played.Undoable() // After a redo, this is the move that it restored.
		s.Steps = append(s.Steps, Step{made.Move, made.What, s.Last})
	}
}

// Outcome tells how a game ended, in a few words. The players go by the names given.
func Outcome(g Game, players []string) game.Notice {
	switch {
	case g.Fault != nil:
		return game.Notice{Code: "history-damaged", Args: game.Object{"file": filepath.Base(g.File)}}
	case !g.Finished:
		return game.Notice{Code: "history-unfinished"}
	case g.Scores == nil && len(g.Winners) > 0:
		return game.Notice{Code: "history-won"}
	case g.Scores == nil:
		return game.Notice{Code: "history-lost"}
	}
	var winners []game.Name
	for seat, name := range players {
		if g.Won(seat + 1) {
			winners = append(winners, game.Name(name))
		}
	}
	return game.Notice{Code: "history-winner", Args: game.Object{"names": winners}}
}

// Scores gives a finished game's figures, from its result alone.
func Scores(g Game, players []string) []game.Notice {
	if !g.Finished {
		return nil
	}
	if len(g.Scores) != len(players) {
		return []game.Notice{{Code: "history-totals", Args: game.Object{"orders": g.Facts.Orders, "coins": g.Facts.Coins, "prestige": g.Facts.Prestige}}}
	}
	scores := make([]game.Notice, len(players))
	for i, name := range players {
		scores[i] = game.Notice{Code: "history-score", Args: game.Object{"name": game.Name(name), "points": g.Scores[i]}}
	}
	return scores
}
