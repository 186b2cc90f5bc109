package page

import (
	"html/template"

	"souschef/device/internal/scorebook"
)

type statistics struct {
	Sections []gameStatistics
	Fault    string
}

type gameStatistics struct {
	Title    string
	Finished int
	Pictures template.HTML
}

func (s *Site) statistics(scene *Scene) any {
	games, err := s.parts.Shelf.Book.Games()
	if err != nil {
		return statistics{Fault: scene.Words.Error(err)}
	}
	finished := map[string][]scorebook.Game{}
	for _, g := range games {
		if g.Finished && g.Fault == nil {
			finished[g.Name] = append(finished[g.Name], g)
		}
	}
	present := map[string]string{}
	who := func(name string) string {
		if present[name] == "" {
			present[name] = s.parts.Shelf.Roster.Who(name).Name
		}
		return present[name]
	}
	var all statistics
	for _, name := range s.parts.Table.Games().Names() {
		if pictures, ok := s.parts.Games[name].(Chronicled); ok {
			own := &Scene{Snapshot: scene.Snapshot, Words: scene.Words.In(name)}
			all.Sections = append(all.Sections, gameStatistics{
				own.Words.Say("title"), len(finished[name]), s.section(own, name, "statistics", pictures.Statistics(own, finished[name], who)),
			})
		}
	}
	return all
}

// section draws one game's part of a view. A fault in it costs only that part.
func (s *Site) section(scene *Scene, game, name string, model any) template.HTML {
	html, err := s.render(scene.Words, game, name, model)
	if err != nil {
		s.parts.Log.Error("cannot draw part of the page", "game", game, "part", name, "error", err)
		return ""
	}
	return html
}
