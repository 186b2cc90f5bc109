package rush

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"souschef/device/panel/lcd"
	"souschef/game"
	"souschef/game/rush"
)

const keyColumns = 5

// keyLayout returns the glass of each optional key, a1 to b5. Each seat has a
// column, and the helpers have the last. Where players have more than two
// glasses and there is room, they take more columns.
func keyLayout(v rush.View) [2 * keyColumns]rush.Glass {
	var keys [2 * keyColumns]rush.Glass
	each := len(slices.DeleteFunc(slices.Clone(v.Glasses), func(g rush.Glass) bool { return g.Seat != 1 }))
	columnsEach := min((each+1)/2, (keyColumns-1)/len(v.Players))
	nth := map[int]int{}
	for _, glass := range v.Glasses {
		n := nth[glass.Seat]
		nth[glass.Seat]++
		switch {
		case glass.Name == rush.Unnamed:
		case glass.Seat == 0:
			keys[n*keyColumns+keyColumns-1] = glass
		case n/2 < columnsEach:
			keys[n%2*keyColumns+(glass.Seat-1)*columnsEach+n/2] = glass
		}
	}
	return keys
}

// sandCell draws one glass in one cell. Running sand is shown even if the glass is not in play,
// since the players may have hired or rehired it without entering that.
func (u gameUI) sandCell(glass rush.Glass) string {
	left := u.sandLeft(glass, u.Now())
	switch {
	case left > 0:
		if u.Snapshot().Clock.Running {
			u.RedrawAt(u.Now().Add(left))
		}
		return lcd.Level(int64(left), int64(seconds(u.view().SandS)))
	case glass.Standing == "away":
		return u.Say("glass.away")
	case glass.Standing != "working":
		return " "
	}
	return u.Say("glass.empty")
}

// glassRows draws every glass where its key is.
func (u gameUI) glassRows(v rush.View) (top, bottom string) {
	var cells []string
	for _, glass := range keyLayout(v) {
		cells = append(cells, u.sandCell(glass))
	}
	return strings.Join(cells[:keyColumns], " "), strings.Join(cells[keyColumns:], " ")
}

// spaceRows lists the occupied spaces in two rows of the given width. If they do not fit, it shows
// them a page at a time.
func (u gameUI) spaceRows(v rush.View, width int) (top, bottom string) {
	placed := slices.DeleteFunc(slices.Clone(v.Glasses), func(g rush.Glass) bool { return g.At == "" })
	slices.SortStableFunc(placed, func(a, b rush.Glass) int { return cmp.Compare(a.At, b.At) })
	var entries []string
	for _, glass := range placed {
		location, number, _ := strings.Cut(glass.At, "-")
		entries = append(entries, u.Say("initial."+location)+number+u.sandCell(glass)+u.glassTag(v, glass))
	}
	rows := lcd.Size{Columns: width}.Wrap(strings.Join(entries, " "))
	var pages []string
	for pair := range slices.Chunk(rows, 2) {
		pages = append(pages, strings.Join(pair, "\n"))
	}
	top, bottom, _ = strings.Cut(pages[u.pageIndex(len(pages))], "\n")
	return top, bottom
}

// glassTag identifies a glass in one word: its colour, or else its owner.
func (u gameUI) glassTag(v rush.View, glass rush.Glass) string {
	switch {
	case glass.Name == rush.Unnamed:
		return ""
	case glass.Colour != "":
		return u.Words().Term(glass.Colour)
	case glass.Seat == 0:
		return u.Words().Term("helper")
	}
	return strings.ReplaceAll(u.Words().Name(v.Players[glass.Seat-1]), " ", "")
}

// pageIndex returns which of several alternating pages to show. It follows the round's clock, since
// moves come too fast to restart from the first page after each.
func (u gameUI) pageIndex(pages int) int { return int(u.TimeLeft()/(2*time.Second)) % pages }

// freeRows lists the number of free spaces at each location, in two rows.
func (u gameUI) freeRows(v rush.View) lcd.Page {
	var named, short []string
	for _, location := range slices.Sorted(maps.Keys(v.Free)) {
		named = append(named, u.Say("round.free-at", "at", game.Term(location), "count", v.Free[location]))
		short = append(short, fmt.Sprintf("%.2s%d", u.Words().Term(location), v.Free[location]))
	}
	if rows := u.Size().Wrap(u.Say("round.free", "counts", named)); len(rows) <= 2 {
		return rows
	}
	return u.Size().Wrap(u.Say("round.free", "counts", short))
}

func (u gameUI) glassOn(space string) (glass rush.Glass, taken bool) {
	glasses := u.view().Glasses
	if i := slices.IndexFunc(glasses, func(g rush.Glass) bool { return g.At == space }); i >= 0 && space != "" {
		return glasses[i], true
	}
	return rush.Glass{}, false
}

func (u gameUI) sandLeft(glass rush.Glass, at time.Time) time.Duration {
	return milliseconds(glass.EmptyMS) - u.Snapshot().Clock.Reading(at)
}
