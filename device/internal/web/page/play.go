package page

import "souschef/game"

// latestMoves is how much of the log the front page shows.
const latestMoves = 4

// frontPage is the front page: the game's own part, and what all games share.
type frontPage struct {
	// Picture is the model of the game's own template, or nil if there is no game.
	Picture any
	Chores  []string
	Records []string
	Log     [][]string
	// UndoRedo holds whichever of the two is possible, and Again is for a finished game.
	UndoRedo []Form
	Again    *Form
}

func (s *Site) play(scene *Scene) any {
	snapshot := scene.Snapshot
	if snapshot.State == nil {
		return frontPage{}
	}
	f := frontPage{Picture: s.parts.Games[snapshot.Game()].Play(scene), Chores: scene.chores(), Log: scene.log(latestMoves)}
	button := func(name string, what game.Notice) Form {
		form := scene.NewForm("moves", scene.Words.Say("page."+name, "what", what), game.Move(name), nil)
		form.Seen = snapshot.Revision
		return form
	}
	if snapshot.Undo != nil {
		undo := button(game.Undo, snapshot.Undo.What)
		if snapshot.FalseStart {
			undo.Confirm = scene.Words.Say("page.false-start")
		}
		f.UndoRedo = append(f.UndoRedo, undo)
	}
	if snapshot.Redo != nil {
		f.UndoRedo = append(f.UndoRedo, button(game.Redo, snapshot.Redo.What))
	}
	if snapshot.Over {
		f.Records = scene.sentences(s.parts.History.Records.Of(snapshot))
		f.Again = new(scene.NewForm("games", scene.Words.Say("page.again"), snapshot.Setup, nil))
		f.Again.Primary, f.Again.Seen = true, snapshot.Revision
	}
	return f
}
