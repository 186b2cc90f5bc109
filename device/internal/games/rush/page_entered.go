package rush

import (
	"slices"
	"strconv"

	"souschef/device/internal/table"
	"souschef/device/internal/web/page"
	"souschef/game/rush"
)

// enteredReach is how many of a clean-up's latest moves are looked at. The log has the rest.
const enteredReach = 40

// enteredList is what this clean-up has been told so far.
type enteredList struct {
	// Groups has each player's orders, those of nobody, and the count, or else the tally. None is empty.
	Groups []enteredGroup
	// Cut is set if there may be earlier entries.
	Cut bool
}

type enteredGroup struct {
	Key, Title string
	Lines      []enteredLine
}

type enteredLine struct {
	page.InPlace
	Text string
	// Tapped is set for an order whose figures have buttons.
	Tapped bool
	// Give hands an order to one of the Others.
	Give   page.Form
	Others []page.Option
}

func newEnteredList(scene *page.Scene, v rush.View) enteredList {
	var list enteredList
	var count []enteredLine
	orders, reach := map[int][]enteredLine{}, enteredReach
	for entry := range scene.Snapshot.Log.Backward() {
		name := entry.Move.Name()
		if list.Cut = reach == 0 && name != "time-up"; list.Cut || name == "time-up" {
			break
		}
		reach--
		switch seat := entry.Move.Int("player"); {
		case name == "tally": // It replaces all before it, and no order follows it.
			return enteredList{Groups: []enteredGroup{{"tally", scene.Words.Say("move.tally"), []enteredLine{tallyLine(scene, entry)}}}}
		case name == "served" || name == "unfinished":
			orders[seat] = slices.Insert(orders[seat], 0, orderLine(scene, v, entry))
		case name == "count" && count == nil: // The last count replaces any before it.
			count = []enteredLine{{InPlace: scene.InPlace(entry), Text: scene.Words.Say("page.line.count", "count", entry.Move.Int("coins"))}}
		}
	}
	for i, name := range v.Players {
		list.Groups = append(list.Groups, enteredGroup{strconv.Itoa(i + 1), name, orders[i+1]})
	}
	list.Groups = append(list.Groups,
		enteredGroup{"0", scene.Words.Say("page.team-orders"), orders[0]},
		enteredGroup{"count", scene.Words.Say("page.office"), count})
	list.Groups = slices.DeleteFunc(list.Groups, func(g enteredGroup) bool { return len(g.Lines) == 0 })
	return list
}

func orderLine(scene *page.Scene, v rush.View, entry table.Entry) enteredLine {
	line, move := enteredLine{InPlace: scene.InPlace(entry)}, entry.Move
	line.Text = scene.Words.Fill("page.line."+move.Name(), entry.Notices[0].Args.With("economy", v.Economy))
	line.Tapped = v.Economy && move.Name() == "served" && move.IntOr("orders", 1) == 1
	line.Give = line.Change
	line.Give.ID += "-give"
	line.Others = slices.DeleteFunc(scene.Seats(), func(seat page.Option) bool { return seat.Value == strconv.Itoa(move.Int("player")) })
	return line
}

func tallyLine(scene *page.Scene, entry table.Entry) enteredLine {
	return enteredLine{InPlace: scene.InPlace(entry), Text: scene.Words.Fill("page.line.tally", entry.Notices[0].Args)}
}
