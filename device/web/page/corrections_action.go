package page

import (
	"strings"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// confirmCorrection makes the correction that a preview showed. If there is something to
// put right on the table, it leads to the front page, which lists that.
func (s *Site) confirmCorrection(sent ui.Submission) (ui.Reply, error) {
	request := s.requestOf(sent, sent.Values.Group("correction"))
	request.Slip = game.Slip(sent.Values.Text("slip"))
	request.Seen = app.Seen{Game: sent.Values.Text("id"), Scope: app.Preview, Version: sent.Values.Text("previewed")}
	if request.Seen.Game != s.Snapshot().ID { // A stored game is replayed, which takes memory.
		if err := s.BeginTurn(sent.Context()); err != nil {
			return ui.Reply{}, err
		}
		defer s.EndTurn()
	}
	made, err := s.options.App.Corrections.Confirm(sent.Context(), request)
	if err != nil {
		return ui.Reply{}, err
	}
	reply := ui.Reply{Go: ownAddress(sent.Values.Text("back"), "/"+logView)}
	if made.Move != nil {
		reply.Message = ui.Capitalise(sent.Words.Notice(made.What))
	}
	if table.IsCorrection(made.Move) && len(made.Chores) > 0 {
		reply.Go = "/"
	}
	return reply, nil
}

// correctionsSince describes the corrections after a revision, and the undos and redos of any.
func correctionsSince(scene *ui.Scene, revision int64) string {
	var lines []string
	for _, news := range scene.Snapshot.Since(revision) {
		for _, notice := range news.Notices {
			if table.ChangesThePast(notice) {
				lines = append(lines, scene.Words.Notice(notice))
			}
		}
	}
	return strings.Join(lines, "\n")
}
