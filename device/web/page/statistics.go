package page

import (
	"html/template"
	"maps"
	"slices"

	"souschef/device/history"
)

type statistics struct {
	Sections []gameStatistics
	// Newest is how many games are counted, if that is not all of them.
	Newest int
	Fault  string
}

type gameStatistics struct {
	Title    string
	Finished int
	Pictures template.HTML
}

func (s *Site) statistics(scene *Scene) any {
	games, total, err := s.parts.History.GamesAndTotal(scene.ctx)
	if err != nil {
		return statistics{Fault: Explain(scene.Words, err)}
	}
	finished, seating := map[string][]history.Game{}, s.parts.History.Roster.Seating()
	for g := range history.Yielding(games) {
		if scene.ctx.Err() != nil {
			return statistics{}
		}
		if g.Finished && g.Fault == nil {
			g.Players = seating.Names(g.ID, g.Players)
			finished[g.Name] = append(finished[g.Name], g)
		}
	}
	var all statistics
	if len(games) < total {
		all.Newest = len(games)
	}
	names := s.parts.Table.Games().Names()
	for _, name := range slices.Sorted(maps.Keys(finished)) {
		if _, known := s.parts.Games[name]; !known { // It is from a later version.
			names = append(names, name)
		}
	}
	for _, name := range names {
		section := gameStatistics{Title: history.Game{Name: name}.Title(scene.Words), Finished: len(finished[name])}
		if pictures, ok := s.parts.Games[name].(HistoryPages); ok {
			own := scene.in(name)
			section.Pictures = s.section(own, name, "statistics", pictures.Statistics(own, finished[name]))
		}
		all.Sections = append(all.Sections, section)
	}
	return all
}

// section draws one game's part of a view. A fault in it costs only that part.
func (s *Site) section(scene *Scene, game, name string, model any) template.HTML {
	// A stored result says how much is drawn, and a restore can bring in any.
	const most = 2 << 20
	html, err := s.renderUpTo(most, scene.Words, game, name, model)
	if err != nil {
		s.parts.Log.Error("cannot draw part of the page", "game", game, "part", name, "error", err)
		return ""
	}
	return html
}
