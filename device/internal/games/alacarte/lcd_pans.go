package alacarte

import (
	"slices"
	"strconv"
	"strings"

	"souschef/device/internal/panel/lcd"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/hw"
)

// abbreviationLength is as much of a name or a colour as a crowded row has room for.
const abbreviationLength = 3

func abbreviate(word string) string {
	cells := []rune(hw.Cells(word))
	return string(cells[:min(len(cells), abbreviationLength)])
}

// shortName ends in the seat's number where two names start alike.
func (u ui) shortName(name string) string {
	words := u.words()
	players, short := u.view().Players, abbreviate(words.FullName(name))
	if !slices.ContainsFunc(players, func(p alacarte.Player) bool {
		return p.Name != name && words.Look(abbreviate(words.FullName(p.Name))) == words.Look(short)
	}) {
		return short
	}
	seat := 1 + slices.IndexFunc(players, func(p alacarte.Player) bool { return p.Name == name })
	cells := []rune(short)
	return string(cells[:min(len(cells), abbreviationLength-1)]) + strconv.Itoa(seat)
}

// letters writes each grain as one letter.
func (u ui) letters(grains alacarte.Grains) string {
	var letters strings.Builder
	for kind, count := range grains.All {
		letters.WriteString(strings.Repeat(u.words().Term(kind), count))
	}
	return letters.String()
}

// playerArgs gives the arguments of the messages about a player's pan and score.
func (u ui) playerArgs(p alacarte.Player) game.Object {
	args := game.Object{
		"name": u.words().FullName(p.Name), "short": u.shortName(p.Name), "points": p.Points, "stars": strings.Repeat("★", p.Stars),
		"dishes": p.Dishes, "cups": p.Cups, "heat": p.Heat, "hot": p.NeedsHeat == 0,
		"needs": u.letters(p.Needs), "pan": p.Grains.Notice(), "cause": game.Term("shaker/" + p.Ruin),
	}
	if p.Dish != nil {
		args["low"], args["high"], args["dish"], args["worth"] = p.Dish.Heat[0], p.Dish.Heat[1], p.Dish.Notice(), p.Dish.Points
	}
	return args
}

// rowThatFits gives the first of several messages about a player that fits a row.
func (u ui) rowThatFits(p alacarte.Player, ids ...string) string {
	args := u.playerArgs(p)
	rows := make([]string, len(ids))
	for i, id := range ids {
		rows[i] = u.Words().Fill(id, args)
	}
	return u.Size().FirstThatFits(rows...)
}

// panRow tells the heat against the range, and what the dish still needs.
func (u ui) panRow(p alacarte.Player) string {
	switch {
	case p.Ruin == "heat":
		return u.rowThatFits(p, "pan.burnt")
	case p.Ruin != "":
		return u.rowThatFits(p, "pan.overspiced")
	case p.Pan == "crepe":
		return u.rowThatFits(p, "pan.crepe")
	}
	return u.rowThatFits(p, "pan.cooking", "pan.cooking-short")
}

// rivalsPage has a row for each rival's pan and score, in the order of play.
func (u ui) rivalsPage() lcd.Page {
	v := u.view()
	var rows []string
	for i := 1; i < len(v.Players); i++ {
		p := v.Players[(v.Turn-1+i)%len(v.Players)]
		forms := []string{"rival." + p.Pan, "rival.short"}
		if p.Pan == "cooking" {
			forms = slices.Insert(forms, 1, "rival.cooking-short")
		}
		rows = append(rows, u.rowThatFits(p, forms...))
	}
	return u.Squeeze(rows)
}

func (u ui) detailPage(p alacarte.Player) lcd.Page {
	more := []string{u.rowThatFits(p, "pan.holds"), u.rowThatFits(p, "pan.tray")}
	return u.Squeeze(append([]string{u.rowThatFits(p, "pan.owner", "pan.owner-short"), u.panRow(p)}, more...))
}

func (u ui) scoreRows() []string {
	var rows []string
	for _, p := range u.view().Players {
		rows = append(rows, u.rowThatFits(p, "score.row"))
	}
	return rows
}

// scorePage has everyone on it at once.
func (u ui) scorePage() lcd.Page {
	players := u.view().Players
	if len(players) <= u.Size().Rows {
		return u.scoreRows()
	}
	page := make(lcd.Page, (len(players)+1)/2)
	for i, p := range players {
		page[i/2] += strings.Repeat("\t", i%2) + u.rowThatFits(p, "score.cell")
	}
	for i, row := range page {
		page[i] = u.Size().FirstThatFits(row, strings.ReplaceAll(row, " ", ""))
	}
	return page
}

func (u ui) verdict() []lcd.Page {
	summary := u.Snapshot().State.Summary()[0]
	return []lcd.Page{{u.Words().Notice(summary), u.Words().Fill("verdict.how", summary.Args)}, u.scorePage()}
}
