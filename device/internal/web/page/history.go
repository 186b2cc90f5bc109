package page

import (
	"cmp"
	"encoding/json"
	"html/template"
	"strconv"
	"time"

	"souschef/device/internal/chronicle"
	"souschef/device/internal/scorebook"
	"souschef/game"
)

const gamesAPage = 20

// Chronicled is a [Game] with pictures of stored games. Its templates define
// "sheet" and "statistics".
type Chronicled interface {
	// Sheet gives one game's score sheet and charts.
	Sheet(scene *Scene, stored Stored) any
	// Statistics is given this game's finished, sound games, newest first. who
	// gives a player's present name.
	Statistics(scene *Scene, finished []scorebook.Game, who func(name string) string) any
}

// Stored is a stored game with what is needed to draw it.
type Stored struct {
	scorebook.Game
	// View is that of the result record or, in an unfinished game, of the last move.
	View json.RawMessage
	// Steps are as in a [chronicle.Story].
	Steps []game.State
}

func (s *Site) mountHistory() {
	s.Show(View{Name: "history", Model: s.history, InBar: true})
	s.Show(View{Name: "game", Model: s.storedGame, Unlisted: true})
	s.Show(View{Name: "statistics", Model: s.statistics})
	s.Show(View{Name: "players", Model: s.players})
	s.Download("/history.csv", s.exportCSV)
	s.Download("/game.jsonl", s.exportMoves)
	s.Accept("history/resume", s.changeHistory("/", s.parts.Shelf.Book.Resume))
	s.Accept("history/delete", s.changeHistory("/history", s.parts.Shelf.Book.Delete))
	s.Accept("players", s.rename)
}

// listed is one game in a line.
type listed struct {
	ID                   string
	Title, Date, Outcome string
	Players              []string
	Minutes              int
}

// idOf outlasts a resume or a restore, as a number does not. Only a damaged game goes by that.
func idOf(g scorebook.Game) string { return cmp.Or(g.ID, strconv.FormatInt(g.Number, 10)) }

func (s *Site) list(scene *Scene, g scorebook.Game) listed {
	l := listed{ID: idOf(g), Players: s.parts.Shelf.Players(g), Minutes: g.Minutes()}
	l.Outcome = scene.Words.Notice(chronicle.Outcome(g, l.Players))
	if words := scene.Words.In(g.Name); words.Has("title") {
		l.Title = words.Say("title")
	}
	if !g.Date.IsZero() {
		l.Date = g.Date.Format(time.DateOnly)
	}
	return l
}

type history struct {
	Games []listed
	// Older is how many games to skip for the next page, or 0.
	Older int
	Fault string
}

func (s *Site) history(scene *Scene) any {
	skip, _ := strconv.ParseUint(scene.Query.Get("skip"), 10, 30) // Anything else is the first page.
	games, total, err := s.parts.Shelf.Book.Page(int(skip), gamesAPage)
	if err != nil {
		return history{Fault: scene.Words.Error(err)}
	}
	var h history
	for _, g := range games {
		h.Games = append(h.Games, s.list(scene, g))
	}
	if shown := int(skip) + len(games); shown < total {
		h.Older = shown
	}
	return h
}

type storedGame struct {
	Listed  *listed
	Fault   string
	Sheet   template.HTML
	Log     [][]string
	Cut     bool
	BGStats string
	Actions []Form
}

func (s *Site) storedGame(scene *Scene) any {
	book := s.parts.Shelf.Book
	g, err := book.Find(scene.Query.Get("id"))
	if err != nil {
		return storedGame{Fault: scene.Words.Error(err)}
	}
	own := &Scene{Snapshot: scene.Snapshot, Words: scene.Words.In(g.Name)}
	m := storedGame{Listed: new(s.list(scene, g)), Actions: historyActions(scene, g)}
	story, err := chronicle.Tell(book, s.parts.Table.Games(), g)
	if err = cmp.Or(g.Fault, err); err != nil {
		m.Fault = own.Words.Error(err)
	}
	for _, notices := range story.Log {
		m.Log = append(m.Log, own.sentences(notices))
	}
	m.Cut = story.Cut

	stored := Stored{Game: g, Steps: story.Steps}
	if g.Finished {
		m.BGStats, _ = book.BGStats(g) // A game that has no link shows none.
		stored.View, err = book.State(g)
	} else if story.Last != nil {
		stored.View, err = json.Marshal(story.Last.View())
	}
	if pictures, ok := s.parts.Games[g.Name].(Chronicled); ok && err == nil && stored.View != nil {
		m.Sheet = s.section(own, g.Name, "sheet", pictures.Sheet(own, stored))
	}
	return m
}

func historyActions(scene *Scene, g scorebook.Game) []Form {
	id := game.Object{"id": idOf(g)}
	remove := scene.NewForm("history/delete", scene.Words.Say("page.history.delete"), id, nil)
	remove.Confirm = scene.Words.Say("page.history.really-delete")
	if g.Finished || g.Fault != nil {
		return []Form{remove}
	}
	resume := scene.NewForm("history/resume", scene.Words.Say("page.history.resume"), id, nil)
	resume.Primary = true
	if scene.Snapshot.State != nil && !scene.Snapshot.Over {
		resume.Confirm = scene.Words.Say("page.leave-game")
	}
	return []Form{resume, remove}
}

func (s *Site) changeHistory(then string, change func(scorebook.Game) error) Action {
	return func(sent Submission) (Reply, error) {
		g, err := s.parts.Shelf.Book.Find(sent.Values.Text("id"))
		if err == nil {
			err = change(g)
		}
		return Reply{Go: then}, err
	}
}
