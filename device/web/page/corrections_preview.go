package page

import (
	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// edit returns the move that a place's form or link stands for.
func (p place) edit(typed game.Object, remove bool) game.Object {
	switch {
	case p.kind == undoing:
		return game.Move(game.Undo)
	case p.kind == atEnd:
		return typed
	case p.kind == beforeEntry:
		return table.Insert(p.entry.Number, typed)
	case remove:
		return table.Strike(p.entry.Number)
	}
	return table.Amend(p.entry.Number, typed)
}

// preview is a proposal in words.
type preview struct {
	What string
	// Setup tells each field of the set-up that changes.
	Setup                []string
	Facts, Chores, WayOn []string
	StartsClock          bool
	Confirm              *ui.Form
}

func (s *Site) preview(scene *ui.Scene, at place, move game.Object) (*preview, error) {
	p, err := s.options.App.Corrections.Propose(scene.Context(), at.Game, app.Request{Move: move})
	if err != nil {
		return nil, err
	}
	v := &preview{What: proposalOf(scene, p), Facts: scene.Sentences(p.Facts), Chores: scene.Sentences(p.Chores), StartsClock: p.StartsClock}
	if at.isSetup() {
		v.Setup = s.setupChanges(scene, at.entry.Move, move.Group("to"))
	}
	for _, notice := range p.Dependent {
		v.WayOn = append(v.WayOn, scene.Words.Fill("page.correction.also."+notice.Code, notice.Args))
	}
	sent := game.Object{"game": at.Snapshot.Game(), "id": at.ID, "correction": p.Confirm.Move, "slip": string(p.Confirm.Slip), "previewed": p.Confirm.Seen.Version, "back": at.back}
	v.Confirm = new(scene.NewForm("correct", scene.Words.Say("page.correction.confirm"), sent, nil))
	v.Confirm.Primary, v.Confirm.CountIn = true, p.StartsClock
	return v, nil
}

// proposalOf words a step as one that is still to be made.
func proposalOf(scene *ui.Scene, step app.Proposal) string {
	if table.IsCorrection(step.Move) || step.Move.Name() == game.Undo {
		return scene.Words.Fill("page.correction.will."+step.What.Code, step.What.Args)
	}
	return scene.Words.Say("page.correction.will.add", "to", step.What)
}
