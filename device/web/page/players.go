package page

import (
	"souschef/device/app"
	"souschef/device/store/roster"
	"souschef/device/web/page/ui"
	"souschef/game"
)

type playersModel struct {
	Players []roster.Player
	// Merge is nil unless there are at least two players.
	Merge *ui.Form
	Full  bool
}

func (s *Site) players(scene *ui.Scene) any {
	p := playersModel{Players: s.options.App.People.All(), Full: s.options.App.People.IsFull()}
	if len(p.Players) > 1 {
		p.Merge = mergeForm(scene, s.options.App.People.Names())
	}
	return p
}

func mergeForm(scene *ui.Scene, names []string) *ui.Form {
	form := scene.NewForm("players", scene.Words.Say("page.players.merge"), game.Object{"merge": true}, nil)
	form.Confirm = scene.Words.Say("page.players.really-merge")
	for _, field := range []string{"player", "rename"} {
		form.Inputs = append(form.Inputs, ui.Input{
			Control: "select", ID: "merge-" + field, Name: ui.TextPrefix + field,
			Label: scene.Words.Say("page.players.merge-" + field), Options: ui.NameOptions(names),
		})
	}
	return &form
}

func (s *Site) renamePlayer(sent ui.Submission) (ui.Reply, error) {
	v := sent.Values
	request := app.Rename{ID: v.Text("id"), From: v.Text("player"), To: v.Text("rename"), Merge: v.Bool("merge")}
	return ui.Reply{SaySaved: true, Go: "/players"}, s.options.App.People.Rename(sent.Context(), request)
}

func (s *Site) unmergePlayer(sent ui.Submission) (ui.Reply, error) {
	return ui.Reply{SaySaved: true, Go: "/players"}, s.options.App.People.Unmerge(sent.Context(), sent.Values.Text("id"))
}

func (s *Site) removePlayer(sent ui.Submission) (ui.Reply, error) {
	return ui.Reply{SaySaved: true, Go: "/players"}, s.options.App.People.Remove(sent.Context(), sent.Values.Text("id"))
}
