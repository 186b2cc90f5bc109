package history

import (
	"encoding/csv"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"
	"unicode"

	"souschef/device/internal/store/roster"
	"souschef/device/internal/text/spreadsheet"
)

var columns = []string{
	"id", "number", "date", "game", "minutes", "finished", "seat", "player", "player_id",
	"winner", "score", "stars", "difficulty", "orders", "coins", "prestige",
}

// CSV streams one row for each player of each game, under their present name.
// Games with a fault are left out. It goes through games twice.
func (s *Store) CSV(w io.Writer, games iter.Seq2[Game, error]) error {
	ascii := true
	err := s.eachSeat(games, func(_ Game, _ int, player roster.Player) error {
		ascii = ascii && !strings.ContainsFunc(player.Name, func(r rune) bool { return r > unicode.MaxASCII })
		return nil
	})
	if err == nil && !ascii {
		// Without a byte-order mark, Excel does not take the file for UTF-8.
		_, err = io.WriteString(w, "\uFEFF")
	}
	if err != nil {
		return err
	}
	out := csv.NewWriter(w)
	if err := out.Write(columns); err != nil {
		return err
	}
	err = s.eachSeat(games, func(g Game, seat int, player roster.Player) error { return out.Write(g.row(seat, player)) })
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// Only gives one game as [Store.All] gives them all.
func Only(g Game) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) { yield(g, nil) }
}

func (s *Store) eachSeat(games iter.Seq2[Game, error], visit func(g Game, seat int, player roster.Player) error) error {
	// A seating remembers every name that it has met, so it serves only so many games.
	const renewAfter = 1000
	var seating roster.Seating
	seen := 0
	for g, err := range games {
		if err != nil {
			return err
		}
		if seen%renewAfter == 0 {
			seating = s.Roster.Seating()
		}
		if seen++; g.Fault != nil {
			continue
		}
		for i, player := range seating.Players(g.Players) {
			if err := visit(g, i+1, player); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g Game) row(seat int, player roster.Player) []string {
	var date, winner, score, stars, orders, coins, prestige string
	if !g.Date.IsZero() {
		date = g.Date.Format(time.DateTime)
	}
	if g.Finished {
		winner = strconv.FormatBool(g.Won(seat))
	}
	if points, scored := g.score(seat); scored {
		score = strconv.Itoa(points)
	}
	if seat <= len(g.Facts.Stars) {
		stars = strconv.Itoa(g.Facts.Stars[seat-1])
	}
	if f := g.Facts; g.Finished && len(g.Scores) == 0 { // A team has totals instead.
		orders, coins, prestige = strconv.Itoa(f.Orders), strconv.Itoa(f.Coins), strconv.Itoa(f.Prestige)
	}
	playerID := "p" + player.ID // The letter keeps an ID such as 12e3 from being read as a number.
	return []string{
		spreadsheet.Escape(g.ID), strconv.FormatInt(g.Number, 10), date, spreadsheet.Escape(g.Name),
		strconv.Itoa(g.Minutes()), strconv.FormatBool(g.Finished), strconv.Itoa(seat), spreadsheet.Escape(player.Name), spreadsheet.Escape(playerID),
		winner, score, stars, spreadsheet.Escape(g.Facts.Difficulty), orders, coins, prestige,
	}
}
