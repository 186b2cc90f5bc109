package history

import (
	"path/filepath"

	"souschef/game"
)

// Outcome returns a short notice of how a game ended. It uses the given names for the players.
func Outcome(g Game, players []string) game.Notice {
	switch {
	case g.Fault != nil:
		return game.Notice{Code: "history-damaged", Args: game.Object{"file": filepath.Base(g.File)}}
	case !g.Finished:
		return game.Notice{Code: "history-unfinished"}
	case len(g.Winners) == 0:
		return game.Notice{Code: "history-lost"}
	case g.Scores == nil && len(g.Winners) >= len(players): // They won as a team.
		return game.Notice{Code: "history-won"}
	}
	var winners []game.Name
	for seat, name := range players {
		if g.Won(seat + 1) {
			winners = append(winners, game.Name(name))
		}
	}
	return game.Notice{Code: "history-winner", Args: game.Object{"names": winners}}
}

// Scores returns a finished game's scores and totals, as notices for that game's messages.
func (s *Store) Scores(g Game, players []string) []game.Notice {
	var scores []game.Notice
	for i, name := range players {
		if points, scored := g.score(i + 1); scored {
			scores = append(scores, game.Notice{Code: "history-score", Args: game.Object{"name": game.Name(name), "points": points}})
		}
	}
	return append(scores, s.kinds.figures(g).Totals...)
}
