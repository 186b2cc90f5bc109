package page

import (
	"context"
	"strconv"
	"strings"

	"souschef/device/history"
	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// confirmMending does what a preview showed. Its reply tells what was done, and
// then on further lines what to put right on the table.
func (s *Site) confirmMending(sent ui.Submission) (ui.Reply, error) {
	ctx := sent.Context()
	g, err := s.openInTurn(ctx, sent.Values.Text("id"))
	if err != nil {
		return ui.Reply{}, err
	}
	scene, move := &ui.Scene{Words: sent.Words.In(nameOf(g))}, sent.Values.Group("mending")
	// A phone keeps its seat up to date only for the game on the table.
	if seat := seatOf(sent.Request, g.ID); seat != 0 && g.InPlay && table.IsMending(move) {
		move = move.With("by", seat)
	}
	reply := ui.Reply{Go: ownAddress(sent.Values.Text("back"), "/"+logView)}
	request := table.Request{
		Game: g.ID, Move: move, Version: sent.Values.Text("version"),
		Key: sent.Key(), Sender: senderOf(sent.Request).String(),
	}

	if p, planErr := s.plan(ctx, g, move); planErr == nil && p.digest() == sent.Values.Text("previewed") {
		err = s.carryOut(ctx, g, p, request)
		done := ui.Capitalise(scene.Words.Notice(p.Steps[len(p.Steps)-1].What))
		reply.Message = strings.Join(append([]string{done}, scene.Sentences(p.Chores)...), "\n• ")
	} else {
		// The game has moved on. The table knows by the key whether this very
		// request moved it, and otherwise refuses it as stale.
		request.Seen, _ = strconv.ParseInt(sent.PostForm.Get("seen"), 10, 64)
		err = s.options.History.Mend(ctx, request)
	}
	if err != nil {
		return ui.Reply{Message: ui.Explain(scene.Words, err)}, err
	}
	return reply, nil
}

// carryOut makes a plan's steps. Only the last has the request's key: a retry
// after some of the others finds another plan, and is previewed afresh.
func (s *Site) carryOut(ctx context.Context, g history.Mendable, p plan, asked table.Request) error {
	for i, step := range p.Steps {
		request := asked
		request.Move, request.Version = step.Move, step.Version
		if i < len(p.Steps)-1 {
			request.Key = ""
		}
		// An undo names no entry, and a way on must not be begun in vain.
		if i == 0 && (p.Obstacle != nil || step.Move.Name() == game.Undo) {
			request.Seen = g.Revision
		}
		if err := s.options.History.Mend(ctx, request); err != nil {
			return err
		}
	}
	return nil
}

// openInTurn waits for those who read stored games, unless the game is in play.
func (s *Site) openInTurn(ctx context.Context, id string) (history.Mendable, error) {
	if id != s.options.Table.Snapshot().ID {
		if err := s.BeginTurn(ctx); err != nil {
			return history.Mendable{}, err
		}
		defer s.EndTurn()
	}
	return s.options.History.Open(ctx, id)
}

// mendingsSince tells the corrections after a revision, and the undos and redos of any.
func mendingsSince(scene *ui.Scene, revision int64) string {
	var lines []string
	for _, news := range scene.Snapshot.Since(revision) {
		for _, notice := range news.Notices {
			about := notice
			if notice.Code == game.Undo || notice.Code == game.Redo {
				about, _ = notice.Args["what"].(game.Notice)
			}
			if name, _, _ := strings.Cut(about.Code, "-"); table.IsMending(game.Move(name)) {
				lines = append(lines, scene.Words.Notice(notice))
			}
		}
	}
	return strings.Join(lines, "\n")
}
