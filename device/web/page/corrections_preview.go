package page

import (
	"slices"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// edit returns the move that a place's form or link stands for.
func (p place) edit(typed game.Object, remove bool) game.Object {
	switch {
	case p.kind == undoing:
		return app.TakeBack(p.entry.Number)
	case p.kind == atEnd:
		return typed
	case p.kind == beforeEntry:
		return table.Insert(p.entry.Number, typed)
	case remove:
		return table.Strike(p.entry.Number)
	}
	return table.Amend(p.entry.Number, typed)
}

// preview is a proposal in words. It has either Answers or Confirm.
type preview struct {
	What string
	// Answers are those to the question whether only the entry was wrong. Each leads to its own preview.
	Answers []link
	// Setup describes each field of the set-up that changes.
	Setup            []string
	Dependent, Facts []string
	// ChangesNothingElse is set if there is no dependent edit, fact or chore.
	ChangesNothingElse bool
	StartsClock        bool
	Confirm            *ui.Form
}

type link struct{ Label, Address string }

func (s *Site) preview(scene *ui.Scene, at place, move game.Object) (*preview, error) {
	request := app.Request{Move: move}
	if slip := game.Slip(scene.Query.Get(slipAnswer)); slices.Contains(app.Slips(), slip) {
		request.Slip = slip
	}
	p, err := s.options.App.Corrections.Propose(scene.Context(), at.Game, request)
	if err != nil {
		return nil, err
	}
	v := &preview{What: describeProposal(scene, p)}
	if at.isSetup() {
		v.Setup = s.setupChanges(scene, at.entry.Move, move.Group("to"))
	}
	if p.AskSlip {
		for _, slip := range app.Slips() {
			v.Answers = append(v.Answers, link{scene.Words.Say("correction.slip." + string(slip)), withQuery(scene.Query, slipAnswer, string(slip))})
		}
		return v, nil
	}
	v.Dependent, v.Facts, v.StartsClock = p.DescribeDependent(scene.Words), scene.Sentences(p.Facts), p.StartsClock
	v.ChangesNothingElse = len(v.Dependent)+len(p.Facts)+len(p.Chores) == 0
	sent := game.Object{"game": at.Snapshot.Game(), "id": at.ID, "correction": p.Confirm.Move, "slip": string(p.Confirm.Slip), "previewed": p.Confirm.Seen.Version, "back": at.back}
	v.Confirm = new(scene.NewForm("correct", scene.Words.Say("page.correction.confirm"), sent, nil))
	v.Confirm.Primary, v.Confirm.CountIn = true, p.StartsClock
	return v, nil
}

// describeProposal returns the sentence that says what a proposal would do.
func describeProposal(scene *ui.Scene, p app.Proposal) string {
	if table.IsCorrection(p.Move) || p.Move.Name() == game.Undo {
		return scene.Words.Fill("page.correction.will."+p.What.Code, p.What.Args)
	}
	return scene.Words.Say("page.correction.will.add", "to", p.What)
}
