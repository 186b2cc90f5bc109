package rush

import (
	"slices"
	"strconv"

	"souschef/device/table"
	"souschef/device/web/page"
	"souschef/device/web/page/ui"
	"souschef/game"
	"souschef/game/rush"
)

// enteredLookback is how many of a clean-up's latest moves are listed. The log has the rest.
const enteredLookback = 40

// enteredList lists what has been entered in this clean-up so far.
type enteredList struct {
	// Groups has each player's orders, the unassigned orders and the count, or else the tally. None is empty.
	Groups []enteredGroup
	// Truncated is set if there may be earlier entries.
	Truncated bool
}

type enteredGroup struct {
	// Key is a seat, or else the name of a move. Player is "" unless it is a player's seat.
	Key, Player string
	Lines       []ui.Fragment
}

// enteredLine is one entry, with the forms that change it.
type enteredLine struct {
	page.Entry
	Economy bool
	// Fields is nil for a single order, whose rewards are changed with buttons.
	Fields []game.Field
	// Others are the players to whom the order can be reassigned.
	Others []ui.Option

	Text   string
	Change ui.Form
}

func enteredFragment(scene *ui.Scene, v rush.View) ui.Fragment {
	var list enteredList
	lines, remaining := map[string][]ui.Fragment{}, enteredLookback
	for entry := range scene.Snapshot.Log.Backward() {
		name := entry.Move.Name()
		if list.Truncated = remaining == 0 && name != "time-up"; list.Truncated || name == "time-up" {
			break
		}
		remaining--
		if key := strconv.Itoa(entry.Move.Int("player")); name == "served" || name == "unfinished" {
			lines[key] = slices.Insert(lines[key], 0, lineFragment(scene, v, entry))
		} else if (name == "count" || name == "tally") && lines[name] == nil { // Only the latest one counts.
			lines[name] = []ui.Fragment{lineFragment(scene, v, entry)}
		}
		if name == "tally" { // A tally replaces all earlier entries, and no order can follow it.
			break
		}
	}
	for i, name := range v.Players {
		list.Groups = append(list.Groups, enteredGroup{Key: strconv.Itoa(i + 1), Player: name})
	}
	list.Groups = append(list.Groups, enteredGroup{Key: "0"}, enteredGroup{Key: "count"}, enteredGroup{Key: "tally"})
	for i, group := range list.Groups {
		list.Groups[i].Lines = lines[group.Key]
	}
	list.Groups = slices.DeleteFunc(list.Groups, func(g enteredGroup) bool { return len(g.Lines) == 0 })
	return ui.Fragment{Template: "entered", Input: list}
}

func lineFragment(scene *ui.Scene, v rush.View, entry table.Entry) ui.Fragment {
	line, move := enteredLine{Entry: page.NewEntry(scene, entry), Economy: v.Economy}, entry.Move
	if !v.Economy || move.Name() != "served" || move.IntOr("orders", 1) > 1 {
		offer, _ := scene.Snapshot.Offer(move.Name())
		line.Fields = either(move.Name() == "served", forSeveral(offer), offer).Fields
	}
	if move.Name() == "served" || move.Name() == "unfinished" {
		line.Others = slices.DeleteFunc(scene.Seats(), func(seat ui.Option) bool { return seat.Value == strconv.Itoa(move.Int("player")) })
	}
	return ui.FragmentOf("entered-line", line, func(scene *ui.Scene, line enteredLine) enteredLine {
		line.Text = scene.Words.Fill("page.line."+line.Move.Name(), line.What.Args.With("economy", line.Economy))
		line.Change = line.ChangeForm(scene, line.Fields)
		return line
	})
}
