package alacarte

import (
	"slices"
	"strconv"
	"strings"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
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
func (u gameUI) shortName(name string) string {
	words := u.words()
	players, short := u.view().Players, abbreviate(words.FullName(name))
	if !slices.ContainsFunc(players, func(p alacarte.Player) bool {
		return p.Name != name && words.LCDKey(abbreviate(words.FullName(p.Name))) == words.LCDKey(short)
	}) {
		return short
	}
	seat := 1 + slices.IndexFunc(players, func(p alacarte.Player) bool { return p.Name == name })
	cells := []rune(short)
	return string(cells[:min(len(cells), abbreviationLength-1)]) + strconv.Itoa(seat)
}

// letters writes each grain as one letter.
func (u gameUI) letters(grains alacarte.Grains) string {
	var letters strings.Builder
	for kind, count := range grains.All {
		letters.WriteString(strings.Repeat(u.words().Term("letter/"+kind), count))
	}
	return letters.String()
}

// playerArgs gives the arguments of the messages about a player's pan and score.
func (u gameUI) playerArgs(p alacarte.Player) game.Object {
	args := game.Object{
		"name": u.words().FullName(p.Name), "short": u.shortName(p.Name), "points": p.Points, "stars": strings.Repeat("★", p.Stars),
		"dishes": p.Dishes, "cups": p.Cups, "heat": p.Heat, "hot": p.NeedsHeat == 0,
		"cause": game.Term(p.Ruin),
	}
	if p.Dish != nil {
		args["low"], args["high"], args["dish"], args["worth"] = p.Dish.Heat[0], p.Dish.Heat[1], p.Dish.Notice(), p.Dish.Points
	}
	return args
}

// rowThatFits gives the first of several messages about a player that fits a row.
func (u gameUI) rowThatFits(p alacarte.Player, ids ...string) string {
	args := u.playerArgs(p)
	rows := make([]string, len(ids))
	for i, id := range ids {
		rows[i] = u.Words().Fill(id, args)
	}
	return u.Size().FirstThatFits(rows...)
}

// grainsRow lists grains after a lead, in the longest words that fit a row.
func (u gameUI) grainsRow(lead string, grains game.Object) string {
	return u.grainsIn(u.Size(), lead, grains)
}

// grainsIn is grainsRow for any width. Where even short words do not fit, it gives
// the full ones, which the panel shows in turn.
func (u gameUI) grainsIn(size lcd.Size, lead string, grains game.Object) string {
	list := func(prefix string) string {
		words := strings.Fields(lead)
		for _, kind := range grainKeys {
			if count := grains.Int(kind); count > 0 {
				words = append(words, u.words().Say("notice.grain", "count", count, "kind", game.Term(prefix+kind)))
			}
		}
		return strings.Join(words, " ")
	}
	if full, short := list(""), list("short/"); !size.Fits(full) && size.Fits(short) {
		return short
	}
	return list("")
}

func countsOf(grains alacarte.Grains) game.Object {
	counts := game.Object{}
	for kind, count := range grains.All {
		counts[kind] = count
	}
	return counts
}

// panRows tell the heat against the range, and what the dish still needs.
func (u gameUI) panRows(p alacarte.Player) []string {
	switch {
	case p.Ruin == "heat":
		return []string{u.rowThatFits(p, "pan.burnt")}
	case p.Ruin != "":
		return []string{u.rowThatFits(p, "pan.overspiced")}
	case p.Pan == "crepe":
		return []string{u.rowThatFits(p, "pan.crepe")}
	case p.Needs == alacarte.Grains{}:
		return []string{u.rowThatFits(p, "pan.heat")}
	}
	return []string{u.rowThatFits(p, "pan.heat"), u.grainsRow(u.Say("pan.needs"), countsOf(p.Needs))}
}

func (u gameUI) holdsRow(p alacarte.Player) string {
	if p.Grains == (alacarte.Grains{}) {
		return u.Say("pan.bare")
	}
	return u.grainsRow(u.Say("pan.holds"), countsOf(p.Grains))
}

// pans shows the scores, and then each player in full from the next one on.
type pans struct {
	gameUI
	at int
}

func (u gameUI) pansItem() ui.Item { return ui.Item{Label: u.Say("menu.scores"), Choose: u.openPans} }

func (u gameUI) openPans() { u.Open(&pans{gameUI: u}) }

func (s *pans) Draw() lcd.Page {
	if s.at == 0 {
		return s.scorePage()
	}
	v := s.view()
	p := v.Players[(v.Turn-1+s.at)%len(v.Players)]
	if p.Dish == nil {
		return lcd.Page{s.rowThatFits(p, "score.row"), s.rowThatFits(p, "pan.dishes")}
	}
	rows := append([]string{s.rowThatFits(p, "pan.owner", "pan.owner-short")}, s.panRows(p)...)
	return s.Squeeze(append(rows, s.holdsRow(p), s.rowThatFits(p, "pan.worth"), s.rowThatFits(p, "pan.tray")))
}

func (s *pans) Press(key hw.Key) {
	switch pages := len(s.view().Players) + 1; {
	case key == hw.KeyBack, key == hw.KeyOK && s.at == pages-1:
		s.Close()
	case key == hw.KeyOK:
		s.at++
	default:
		s.at = key.Cycle(s.at, pages)
	}
}

func (s *pans) Help() []string {
	if s.at == 0 {
		return []string{s.Say("help.scores")}
	}
	return []string{s.Say("help.pan-owner"), s.Say("help.pan-rows")}
}

func (u gameUI) scoreRows() []string {
	var rows []string
	for _, p := range u.view().Players {
		rows = append(rows, u.rowThatFits(p, "score.row-dishes", "score.row"))
	}
	return rows
}

// scorePage has everyone on it at once.
func (u gameUI) scorePage() lcd.Page {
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

func (u gameUI) verdict() []lcd.Page {
	summary := u.Snapshot().State.Summary()[0]
	keys := u.InTurn(u.Words().Fill("verdict.how", summary.Args), u.Say("verdict.scores"))
	return []lcd.Page{{u.Words().Notice(summary), keys}, u.scorePage()}
}
