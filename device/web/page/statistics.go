package page

import (
	"html/template"
	"maps"
	"slices"

	"souschef/device/history"
	"souschef/device/web/page/ui"
)

type statistics struct {
	Sections []gameStatistics
	// Newest is how many games are counted, if that is not all of them.
	Newest int
	Years  []ui.Option
	Error  string
}

type gameStatistics struct {
	Title    string
	Finished int
	Charts   template.HTML
}

func (s *Site) statistics(scene *ui.Scene) any {
	games, total, err := s.options.History.GamesAndTotal(scene.Context())
	if err != nil {
		return statistics{Error: ui.Explain(scene.Words, err)}
	}
	filter := history.Filter{Year: yearOf(scene.Query)}
	finished := map[string]int{}
	for g := range history.OncePerPlay(games) {
		if s.counts(filter, g) {
			finished[g.Name]++
		}
	}
	all := statistics{Years: s.yearOptions(nil, filter.Year)}
	if len(games) < total {
		all.Newest = len(games)
	}
	names := s.options.Table.Games().Names()
	for _, name := range slices.Sorted(maps.Keys(finished)) {
		if _, known := s.options.Games[name]; !known { // The game was stored by a later version.
			names = append(names, name)
		}
	}
	for _, name := range names {
		if scene.Context().Err() != nil {
			return statistics{}
		}
		section := gameStatistics{Title: history.Game{Name: name}.Title(scene.Words), Finished: finished[name]}
		if pictures, ok := s.options.Games[name].(HistoryPages); ok {
			own := scene.In(name)
			section.Charts = s.Section(own, name, "statistics", pictures.Statistics(own, s.countedGames(games, history.Filter{Game: name, Year: filter.Year}, finished[name])))
		}
		all.Sections = append(all.Sections, section)
	}
	return all
}

// counts reports whether a game counts in the statistics.
func (s *Site) counts(filter history.Filter, g history.Game) bool {
	return g.Finished && g.Fault == nil && s.options.History.Matches(filter, g)
}

// countedGames returns the n games that count, with their players' current names.
func (s *Site) countedGames(games []history.Game, filter history.Filter, n int) []history.Game {
	counted := make([]history.Game, 0, n)
	for g := range history.OncePerPlay(games) {
		if s.counts(filter, g) {
			g.Players = s.options.History.Players(g)
			counted = append(counted, g)
		}
	}
	return counted
}
