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

// fewLetters is as much of a name or a colour as a crowded row has room for.
const fewLetters = 3

func abbreviate(word string) string {
	cells := []rune(hw.Cells(word))
	return string(cells[:min(len(cells), fewLetters)])
}

// shortName ends in the seat's number where two names start alike.
func (c counter) shortName(name string) string {
	players, short := c.view().Players, abbreviate(name)
	if !slices.ContainsFunc(players, func(p alacarte.Player) bool { return p.Name != name && abbreviate(p.Name) == short }) {
		return short
	}
	seat := 1 + slices.IndexFunc(players, func(p alacarte.Player) bool { return p.Name == name })
	cells := []rune(short)
	return string(cells[:min(len(cells), fewLetters-1)]) + strconv.Itoa(seat)
}

// letters writes each grain as one letter.
func (c counter) letters(grains alacarte.Grains) string {
	var letters strings.Builder
	for kind, count := range grains.All {
		letters.WriteString(strings.Repeat(c.words().Term(kind), count))
	}
	return letters.String()
}

// figures are what the messages about a player's pan and score can show.
func (c counter) figures(p alacarte.Player) game.Object {
	args := game.Object{
		"name": p.Name, "short": c.shortName(p.Name), "points": p.Points, "stars": strings.Repeat("★", p.Stars),
		"dishes": p.Dishes, "cups": p.Cups, "heat": p.Heat, "hot": p.NeedsHeat == 0,
		"needs": c.letters(p.Needs), "pan": p.Grains.Notice(), "cause": game.Term("shaker/" + p.Ruin),
	}
	if p.Dish != nil {
		args["low"], args["high"], args["dish"], args["worth"] = p.Dish.Heat[0], p.Dish.Heat[1], p.Dish.Notice(), p.Dish.Points
	}
	return args
}

// fitting gives the first of several messages about a player that fits a row.
func (c counter) fitting(p alacarte.Player, ids ...string) string {
	args := c.figures(p)
	rows := make([]string, len(ids))
	for i, id := range ids {
		rows[i] = c.Words().Fill(id, args)
	}
	return c.Size().FirstThatFits(rows...)
}

// panRow tells the heat against the range, and what the dish still needs.
func (c counter) panRow(p alacarte.Player) string {
	switch {
	case p.Ruin == "heat":
		return c.fitting(p, "pan.burnt")
	case p.Ruin != "":
		return c.fitting(p, "pan.overspiced")
	case p.Pan == "crepe":
		return c.fitting(p, "pan.crepe")
	}
	return c.fitting(p, "pan.cooking", "pan.cooking-short")
}

// rivalsPage has a row for each rival's pan and score, in the order of play.
func (c counter) rivalsPage() lcd.Page {
	v := c.view()
	var rows []string
	for i := 1; i < len(v.Players); i++ {
		p := v.Players[(v.Turn-1+i)%len(v.Players)]
		forms := []string{"rival." + p.Pan, "rival.short"}
		if p.Pan == "cooking" {
			forms = slices.Insert(forms, 1, "rival.cooking-short")
		}
		rows = append(rows, c.fitting(p, forms...))
	}
	return c.Squeeze(rows)
}

func (c counter) detailPage(p alacarte.Player) lcd.Page {
	more := []string{c.fitting(p, "pan.holds"), c.fitting(p, "pan.tray")}
	return c.Squeeze(append([]string{c.fitting(p, "pan.owner", "pan.owner-short"), c.panRow(p)}, more...))
}

func (c counter) scoreRows() []string {
	var rows []string
	for _, p := range c.view().Players {
		rows = append(rows, c.fitting(p, "score.row"))
	}
	return rows
}

// scorePage has everyone on it at once.
func (c counter) scorePage() lcd.Page {
	players := c.view().Players
	if len(players) <= c.Size().Rows {
		return c.scoreRows()
	}
	page := make(lcd.Page, (len(players)+1)/2)
	for i, p := range players {
		page[i/2] += strings.Repeat("\t", i%2) + c.fitting(p, "score.cell")
	}
	for i, row := range page {
		page[i] = c.Size().FirstThatFits(row, strings.ReplaceAll(row, " ", ""))
	}
	return page
}

func (c counter) verdict() []lcd.Page {
	summary := c.Snapshot().State.Summary()[0]
	return []lcd.Page{{c.Words().Notice(summary), c.Words().Fill("verdict.how", summary.Args)}, c.scorePage()}
}
