package history

import (
	"context"

	"souschef/device/store/roster"
)

// Career is what one player has played.
type Career struct {
	// Player is nobody if neither the roster nor any game has them.
	roster.Player
	// Games counts the unfinished ones too, and Latest has the first few, newest first.
	Games  int
	Latest []Game
	// Results are by the name of the rules.
	Results map[string]*Results
}

// Results are a player's finished games of one kind.
type Results struct {
	Played, Won int
	// Best has the highest score and the highest of each of the game's own
	// numbers, by their columns in the CSV export.
	Best map[string]int
}

// scoreColumn is the one of [commonColumns] that [Results.Best] has.
const scoreColumn = "score"

// BestColumns lists the keys that [Results.Best] may have for a game, in order.
func (s *Store) BestColumns(name string) []string {
	return append([]string{scoreColumn}, s.kinds[name].Columns...)
}

// Career goes through all games for a player's, and keeps so many of the latest.
func (s *Store) Career(ctx context.Context, playerID string, latest int) (Career, error) {
	c := Career{Results: map[string]*Results{}}
	for _, p := range s.Roster.Players() {
		if p.ID == playerID {
			c.Player = p
		}
	}
	for g, err := range s.All(ctx) {
		if err != nil {
			return Career{}, err
		}
		seat := s.seatOf(playerID, g)
		if seat == 0 {
			continue
		}
		if c.IsNobody() {
			c.Player = s.Seated(g)[seat-1]
		}
		if c.Games++; len(c.Latest) < latest {
			c.Latest = append(c.Latest, g)
		}
		if g.Finished && g.Fault == nil {
			if c.Results[g.Name] == nil {
				c.Results[g.Name] = &Results{Best: map[string]int{}}
			}
			c.Results[g.Name].add(g, seat, s.kinds.figures(g).Cells)
		}
	}
	return c, nil
}

func (r *Results) add(g Game, seat int, cells map[string]any) {
	if r.Played++; g.Won(seat) {
		r.Won++
	}
	note := func(column string, cell any) {
		if n, is := number(cell, seat); is {
			if best, seen := r.Best[column]; !seen || n > best {
				r.Best[column] = n
			}
		}
	}
	note(scoreColumn, g.Scores)
	for column, cell := range cells {
		note(column, cell)
	}
}
