package history

import (
	"cmp"
	"encoding/csv"
	"io"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"souschef/device/internal/store/roster"
	"souschef/device/internal/text/spreadsheet"
)

// commonColumns come first, and then the games' own.
var commonColumns = []string{
	"id", "number", "date", "game", "minutes", "finished", "seat", "player", "player_id",
	"winner", "score",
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
	ownColumns := s.kinds.columns()
	if err := out.Write(slices.Concat(commonColumns, ownColumns)); err != nil {
		return err
	}
	err = s.eachSeat(games, func(g Game, seat int, player roster.Player) error {
		row, cells := g.row(seat, player), s.kinds.figures(g).Cells
		for _, column := range ownColumns {
			row = append(row, cell(cells[column], seat))
		}
		return out.Write(row)
	})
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
	var date, winner, score string
	if !g.Date.IsZero() {
		date = g.Date.Format(time.DateTime)
	}
	if g.Finished {
		winner = strconv.FormatBool(g.Won(seat))
	}
	if points, scored := g.score(seat); scored {
		score = strconv.Itoa(points)
	}
	playerID := "p" + player.ID // The letter keeps an ID such as 12e3 from being read as a number.
	return []string{
		spreadsheet.Escape(g.ID), strconv.FormatInt(g.Number, 10), date, spreadsheet.Escape(g.Name),
		strconv.Itoa(g.Minutes()), strconv.FormatBool(g.Finished), strconv.Itoa(seat), spreadsheet.Escape(player.Name), spreadsheet.Escape(playerID),
		winner, score,
	}
}

// columns lists the games' own. Games that name the same column share it.
func (k Kinds) columns() []string {
	order := func(name string) int { return cmp.Or(k[name].ColumnOrder, math.MaxInt) }
	var columns []string
	for _, name := range slices.SortedFunc(maps.Keys(k), func(a, b string) int {
		return cmp.Or(cmp.Compare(order(a), order(b)), cmp.Compare(a, b))
	}) {
		for _, column := range k[name].Columns {
			if !slices.Contains(columns, column) {
				columns = append(columns, column)
			}
		}
	}
	return columns
}

// cell formats one of [Figures.Cells] for a seat.
func cell(value any, seat int) string {
	switch value := value.(type) {
	case string:
		return spreadsheet.Escape(value)
	case int:
		return strconv.Itoa(value)
	case []int:
		if seat <= len(value) {
			return strconv.Itoa(value[seat-1])
		}
	}
	return ""
}
