package page

import "souschef/device/web/page/ui"

// completeChore marks a list of chores as done, on every phone.
func (s *Site) completeChore(sent ui.Submission) (ui.Reply, error) {
	s.options.App.Chores.Complete(sent.Values.Text("id"), sent.Values.Int("entry"))
	return ui.Reply{}, nil
}
