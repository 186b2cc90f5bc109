package page

import (
	"net/url"
	"strconv"
	"strings"

	"souschef/device/app"
	"souschef/device/text"
	"souschef/device/web/page/ui"
	"souschef/game"
)

const (
	logView = "log"
	// entriesView shows any page of any game's log. The log view is pushed to all phones
	// alike, so it can show only the first page of the game in play.
	entriesView = "entries"

	entriesPerPage   = 30
	correctionsShown = 10
)

// logPage is one page of a game's log, newest entry first.
type logPage struct {
	Error   string
	Entries []logLine
	// Corrections each link to the preview of taking them back.
	Corrections []logLine
	// Add, Older and Game are URLs, or "".
	Add, Older, Game string
}

type logLine struct {
	Link      string
	Sentences []string
}

func (s *Site) log(scene *ui.Scene) any {
	if scene.Snapshot.State == nil {
		return logPage{}
	}
	return logOf(scene, app.OnTable(scene.Snapshot), 0, "/"+logView)
}

func (s *Site) entries(scene *ui.Scene) any {
	g, err := s.options.App.Scorebook.Open(scene.Context(), scene.Query.Get("id"))
	if err != nil {
		return logPage{Error: ui.Explain(scene.Words, err)}
	}
	skip := skipOf(scene.Query)
	page := logOf(scene.In(g.Game()), g, skip, entriesAddress(g.ID, skip))
	page.Game = gameAddress(g.ID)
	return page
}

func gameAddress(id string) string { return "/game?id=" + url.QueryEscape(id) }

func entriesAddress(id string, skip int) string {
	return "/" + entriesView + "?id=" + url.QueryEscape(id) + "&skip=" + strconv.Itoa(skip)
}

// logOf returns one page of a log. here is that page's URL, to which a correction returns.
func logOf(scene *ui.Scene, g app.Game, skip int, here string) logPage {
	var page logPage
	links := correctionLinks{g.ID, here}
	if skip == 0 {
		page.Corrections = corrections(scene, g, links)
		if g.InPlay && len(g.State.Offers()) > 0 {
			page.Add = links.to(atEnd, "")
		}
	}
	passed := 0
	for entry := range g.Log.Backward() {
		if passed++; passed > skip {
			page.Entries = append(page.Entries, logLine{links.entry(entry.Number), scene.Sentences(entry.Notices)})
		}
		if len(page.Entries) == entriesPerPage {
			page.Older = entriesAddress(g.ID, passed)
			return page
		}
	}
	page.Entries = append(page.Entries, logLine{links.entry(0), setupSentences(scene, g.Log.Setup().Move)})
	return page
}

func corrections(scene *ui.Scene, g app.Game, links correctionLinks) []logLine {
	var lines []logLine
	for c := range g.Log.Corrections() {
		line := logLine{links.to(undoing, strconv.Itoa(c.Number)), []string{scene.Words.Notice(c.What)}}
		if lines = append(lines, line); len(lines) == correctionsShown {
			break
		}
	}
	return lines
}

func setupSentences(scene *ui.Scene, setup game.Object) []string {
	names := text.DistinctNames(game.Items[string](setup, "players"))
	return []string{scene.Words.Say("page.correction.setup"), strings.Join(names, scene.Words.Say("separator"))}
}
