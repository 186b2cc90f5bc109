package history

import (
	"context"
	"fmt"
	"io"
	"sync"

	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/game"
)

// maxReplayed is many times the moves of any real game, and bounds a replay's memory.
const maxReplayed = 3000

// Replay is a stored game, played again.
type Replay struct {
	// Log has what each move did, from the first.
	Log [][]game.Notice
	// Steps are the opening, and then each move that was not undone or struck.
	Steps []Step
	// Cut is set if the game is too long for Log to hold every move. Steps is then empty.
	Cut bool
	// Last is the state after the last move played, or nil if the set-up was refused.
	Last game.State
	// Snapshot is nil unless every move was played. It has only the ID, the log and the undo.
	Snapshot *table.Snapshot
}

// Step is a move, and the state after it. The opening has only a state.
type Step struct {
	Move game.Object
	// What is the notice that describes the move, with whatever the rules chose for it.
	What  game.Notice
	State game.State
}

// Replay plays a stored game again, until ctx ends. After an error it also returns
// the replay up to that point.
func (s *Store) Replay(ctx context.Context, games table.Games, now *table.Snapshot, stored Game) (Replay, error) {
	if stored.Fault != nil {
		return Replay{}, fmt.Errorf("%s: %w", stored.File, stored.Fault)
	}
	if replay, long := replayFromTable(now, stored); long {
		return replay, nil
	}
	file, moves := io.Pipe()
	var reading sync.WaitGroup
	reading.Go(func() { moves.CloseWithError(s.streamMoves(ctx, stored, moves)) })
	defer reading.Wait()
	defer file.CloseWithError(nil) // The rules may refuse a move before the last.

	var replay Replay
	played, err := gamefile.Play(file, table.NamedGames{Games: games, Names: s.Players(stored)}, func(_ int, played *table.Game, notices []game.Notice) {
		replay.Last, replay.Cut = played.State(), len(replay.Log) == maxReplayed
		if len(notices) > 0 && !replay.Cut {
			replay.Log = append(replay.Log, notices)
		}
	})
	if err != nil {
		return replay, err
	}
	replay.Snapshot = &table.Snapshot{ID: stored.ID, Log: played.Log(), Undo: played.Undoable()}
	if !replay.Cut {
		replay.Steps = stepsOf(played.Log())
	}
	return replay, nil
}

// replayFromTable reports whether a game is in play and too long to replay in full. If so,
// it builds the replay from the table's log, since a second copy of the game could fill the memory.
func replayFromTable(now *table.Snapshot, stored Game) (replay Replay, long bool) {
	if now.ID != stored.ID {
		return Replay{}, false
	}
	for entry := range now.Log.All() {
		if replay.Cut = len(replay.Log) == maxReplayed; replay.Cut {
			break
		}
		replay.Log = append(replay.Log, entry.Notices)
	}
	replay.Last, replay.Snapshot = now.State, now
	return replay, replay.Cut
}

func stepsOf(log table.Log) []Step {
	steps := []Step{{State: log.Setup().After}}
	for entry := range log.All() {
		if name := entry.Move.Name(); name != game.Pause && name != game.Resume {
			steps = append(steps, Step{entry.Move, entry.Notices[0], entry.After})
		}
	}
	return steps
}
