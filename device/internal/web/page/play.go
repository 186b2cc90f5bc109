package page

import "souschef/game"

// latestMoves is how much of the log the front page shows.
const latestMoves = 4

// front is the front page's frame round a game's own picture.
type front struct {
	// Picture is nil if there is no game.
	Picture any
	Chores  []string
	Records []string
	Log     [][]string
	// Rewinds are undo and redo, and Again is for a finished game.
	Rewinds []Form
	Again   *Form
}

func (s *Site) play(scene *Scene) any {
	snapshot := scene.Snapshot
	if snapshot.State == nil {
		return front{}
	}
	f := front{Picture: s.parts.Games[snapshot.Game()].Play(scene), Chores: scene.chores(), Log: scene.log(latestMoves)}
	rewind := func(name string, what game.Notice) Form {
		form := scene.NewForm("moves", scene.Words.Say("page."+name, "what", what), game.Move(name), nil)
		form.Seen = snapshot.Revision
		return form
	}
	if snapshot.Undo != nil {
		undo := rewind(game.Undo, snapshot.Undo.What)
		if snapshot.FalseStart {
			undo.Confirm = scene.Words.Say("page.false-start")
		}
		f.Rewinds = append(f.Rewinds, undo)
	}
	if snapshot.Redo != nil {
		f.Rewinds = append(f.Rewinds, rewind(game.Redo, snapshot.Redo.What))
	}
	if snapshot.Over {
		f.Records = scene.sentences(s.parts.History.Records.Of(snapshot))
		f.Again = new(scene.NewForm("games", scene.Words.Say("page.again"), snapshot.Setup, nil))
		f.Again.Primary, f.Again.Seen = true, snapshot.Revision
	}
	return f
}
