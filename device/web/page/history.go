package page

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"souschef/device/history"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/device/web/page/ui"
)

const (
	historyView = "history"
	gamesAPage  = 20
)

func (s *Site) mountHistory() {
	s.Show(ui.View{Name: historyView, Model: s.history, InBar: true, Costly: true})
	s.Show(ui.View{Name: "game", Model: s.storedGame, Under: historyView, Costly: true})
	s.Show(ui.View{Name: "statistics", Model: s.statistics, Under: historyView, Costly: true})
	s.Show(ui.View{Name: "players", Model: s.players})
	s.Show(ui.View{Name: "player", Model: s.player, Under: historyView, Costly: true})
	s.Download("/history.csv", s.OneAtATime(s.exportCSV))
	s.Download("/game.jsonl", s.OneAtATime(s.exportMoves))
	s.Accept("history/resume", s.changeHistory("/", s.options.App.Scorebook.Resume))
	s.Accept("history/delete", s.deleteGame)
	s.Accept("players", s.rename)
	s.Accept("players/remove", s.removePlayer)
}

// listed is one game in a line.
type listed struct {
	ID                   string
	Title, Date, Outcome string
	Players              []string
	Minutes              int
	// People are those of the players who have a page.
	People []roster.Player
}

// idOf outlasts a resume or a restore, as a number does not. Only a damaged game goes by that.
func idOf(g history.Game) string { return cmp.Or(g.ID, strconv.FormatInt(g.Number, 10)) }

func (s *Site) list(scene *ui.Scene, g history.Game) listed {
	l := listed{ID: idOf(g), Players: s.options.History.Players(g), Minutes: g.Minutes(), Title: g.Title(scene.Words)}
	if journal.IsBranch(g.ID) {
		l.Title = scene.Words.Say("backup.second-copy", "title", l.Title)
	}
	l.People = slices.DeleteFunc(s.options.History.Seated(g), roster.Player.IsNobody)
	l.Outcome = scene.Words.Notice(history.Outcome(g, l.Players))
	if !g.Date.IsZero() {
		l.Date = g.Date.Format("2006-01-02 15:04")
	}
	return l
}

type historyModel struct {
	Games []listed
	// Players and Kinds are what the list can be filtered by.
	Players, Kinds []ui.Option
	Filtered       bool
	// Older and Newer are the addresses of the pages beside this one, or "".
	Older, Newer string
	Fault        string
}

func (s *Site) history(scene *ui.Scene) any {
	skip, _ := strconv.ParseUint(scene.Query.Get("skip"), 10, 30) // Anything else is the first page.
	filter := history.Filter{Player: scene.Query.Get("player"), Game: scene.Query.Get("game")}
	games, more, err := s.options.History.Filtered(scene.Context(), filter, int(skip), gamesAPage)
	if err != nil {
		return historyModel{Fault: ui.Explain(scene.Words, err)}
	}
	h := historyModel{Games: s.listAll(scene, games), Filtered: filter != history.Filter{}}
	h.Players = playerOptions(s.options.App.People.All(), h.Games, filter.Player)
	for _, name := range s.options.Table.Games().Names() {
		h.Kinds = append(h.Kinds, ui.Option{Value: name, Label: scene.Words.ForGame(name).Say("title"), Chosen: name == filter.Game})
	}
	if more {
		h.Older = historyPath(filter, int(skip)+len(games))
	}
	switch {
	case skip > 0 && len(games) == 0: // The end may be any number of pages back.
		h.Newer = historyPath(filter, 0)
	case skip > 0:
		h.Newer = historyPath(filter, int(skip)-gamesAPage)
	}
	return h
}

func (s *Site) listAll(scene *ui.Scene, games []history.Game) []listed {
	all := make([]listed, len(games))
	for i, g := range games {
		all[i] = s.list(scene, g)
	}
	return all
}

// playerOptions adds those who are in a listed game but not on the roster.
func playerOptions(known []roster.Player, games []listed, chosen string) []ui.Option {
	var options []ui.Option
	offered := map[string]bool{}
	offer := func(players []roster.Player) {
		for _, p := range players {
			if !offered[p.ID] {
				options, offered[p.ID] = append(options, ui.Option{Value: p.ID, Label: p.Name, Chosen: p.ID == chosen}), true
			}
		}
	}
	offer(known)
	for _, g := range games {
		offer(g.People)
	}
	return options
}

func historyPath(filter history.Filter, skip int) string {
	query := url.Values{}
	if filter.Player != "" {
		query.Set("player", filter.Player)
	}
	if filter.Game != "" {
		query.Set("game", filter.Game)
	}
	if skip > 0 {
		query.Set("skip", strconv.Itoa(skip))
	}
	return "/history?" + query.Encode()
}
