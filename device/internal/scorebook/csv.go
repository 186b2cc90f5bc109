package scorebook

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"souschef/device/internal/recipes"
	"souschef/device/internal/roster"
)

var columns = []string{
	"id", "number", "date", "game", "minutes", "finished", "seat", "player", "player_id",
	"winner", "score", "stars", "difficulty", "orders", "coins", "prestige",
}

// CSV writes one row for each player of each game, under their present name.
// Games with a fault are left out.
func (b *Book) CSV(w io.Writer, games []Game) error {
	rows := [][]string{columns}
	seating, ascii := b.roster.Seating(), true
	for g := range Unhurried(games) {
		if g.Fault != nil {
			continue
		}
		for i, player := range seating.Players(g.Players) {
			rows = append(rows, g.row(i+1, player))
			ascii = ascii && !strings.ContainsFunc(player.Name, func(r rune) bool { return r > unicode.MaxASCII })
		}
	}
	if !ascii {
		// Without a byte-order mark, Excel does not take the file for UTF-8.
		if _, err := io.WriteString(w, "\uFEFF"); err != nil {
			return err
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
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
		recipes.Escape(g.ID), strconv.FormatInt(g.Number, 10), date, recipes.Escape(g.Name),
		strconv.Itoa(g.Minutes()), strconv.FormatBool(g.Finished), strconv.Itoa(seat), recipes.Escape(player.Name), recipes.Escape(playerID),
		winner, score, stars, recipes.Escape(g.Facts.Difficulty), orders, coins, prestige,
	}
}
