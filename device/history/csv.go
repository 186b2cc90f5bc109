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

	"souschef/device/store/roster"
	"souschef/device/text/spreadsheet"
)

// commonColumns come first in a row. Each kind's own columns follow, and then the note and the edition.
var commonColumns = []string{
	"id", "number", "date", "game", "minutes", "finished", "seat", "player", "player_id",
	"winner", scoreColumn,
}

// WriteCSV streams one row for each player of each game, under their current name.
// Games with a fault are left out. It iterates over games twice.
func (s *Store) WriteCSV(w io.Writer, games iter.Seq2[Game, error]) error {
	ascii := true
	err := s.eachSeat(games, func(g Game, _ int, player roster.Player) error {
		ascii = ascii && !strings.ContainsFunc(player.Name+g.Note, func(r rune) bool { return r > unicode.MaxASCII })
		return nil
	})
	if err == nil && !ascii {
		// Without a byte-order mark, Excel does not read the file as UTF-8.
		_, err = io.WriteString(w, "\uFEFF")
	}
	if err != nil {
		return err
	}
	out := csv.NewWriter(w)
	ownColumns := s.kinds.columns()
	if err := out.Write(slices.Concat(commonColumns, ownColumns, []string{"note", "edition"})); err != nil {
		return err
	}
	err = s.eachSeat(games, func(g Game, seat int, player roster.Player) error {
		row, cells := g.row(seat, player), s.kinds.figures(g).Cells
		for _, column := range ownColumns {
			row = append(row, cell(cells[column], seat))
		}
		return out.Write(append(row, spreadsheet.Escape(g.Note), g.Edition))
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// OneGame returns an iterator over one game, for use in place of [Store.All].
func OneGame(g Game) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) { yield(g, nil) }
}

func (s *Store) eachSeat(games iter.Seq2[Game, error], visit func(g Game, seat int, player roster.Player) error) error {
	for g, err := range games {
		if err != nil {
			return err
		}
		if g.Fault != nil {
			continue
		}
		for i, player := range s.Seated(g) {
			if err := visit(g, i+1, player); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g Game) row(seat int, player roster.Player) []string {
	var date, playerID, winner, score string
	if !g.Date.IsZero() {
		date = g.Date.Format(time.DateTime)
	}
	if g.Finished {
		winner = strconv.FormatBool(g.Won(seat))
	}
	if points, scored := g.score(seat); scored {
		score = strconv.Itoa(points)
	}
	if !player.IsNobody() {
		playerID = "p" + player.ID // The letter keeps an ID such as 12e3 from being read as a number.
	}
	return []string{
		spreadsheet.Escape(g.ID), strconv.FormatInt(g.Number, 10), date, spreadsheet.Escape(g.Name),
		strconv.Itoa(g.Minutes()), strconv.FormatBool(g.Finished), strconv.Itoa(seat), spreadsheet.Escape(player.Name), spreadsheet.Escape(playerID),
		winner, score,
	}
}

// columns lists the columns that the kinds add. Kinds that name the same column share it.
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
	if s, ok := value.(string); ok {
		return spreadsheet.Escape(s)
	}
	if n, ok := number(value, seat); ok {
		return strconv.Itoa(n)
	}
	return ""
}

// number returns a seat's value in one of [Figures.Cells], if that is a number.
func number(value any, seat int) (n int, ok bool) {
	if bySeat, ok := value.([]int); ok && seat <= len(bySeat) {
		return bySeat[seat-1], true
	}
	n, ok = value.(int)
	return n, ok
}
