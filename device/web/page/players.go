package page

import (
	"souschef/device/store/roster"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/device/web/page/ui"
	"souschef/game"
)

type players struct {
	Players []roster.Player
	// Merge is nil unless there are two players.
	Merge *ui.Form
}

func (s *Site) players(scene *ui.Scene) any {
	p := players{Players: s.options.History.Roster.Players()}
	if len(p.Players) > 1 {
		p.Merge = mergeForm(scene, s.options.History.Roster.Names())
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

// rename merges only when asked to, since that cannot be undone.
func (s *Site) rename(sent ui.Submission) (ui.Reply, error) {
	from, to := sent.Values.Text("player"), sent.Values.Text("rename")
	games, done := s.options.History, ui.Reply{SaySaved: true, Go: "/players"}
	merge := sent.Values.Bool("merge")
	switch player := games.Roster.Lookup(from); {
	case merge && text.NameKey(from) == text.NameKey(to):
		return ui.Reply{}, game.RefuseBecause(game.BadMove, "merge-itself", game.Object{"name": from})
	case !player.IsCalled(from) && player.WasCalled(to):
		return done, nil // It is a retry, and must not take back a later rename.
	case sent.Values.Has("id") && sent.Values.Text("id") != player.ID:
		return ui.Reply{}, game.RefuseBecause(table.Stale, "player-changed", game.Object{"name": from})
	case !merge && games.Merges(from, to):
		return ui.Reply{}, game.Refuse("name-taken", game.Object{"name": to})
	}
	if err := games.Rename(sent.Context(), from, to); err != nil {
		return ui.Reply{}, err
	}
	return done, nil
}

// removePlayer takes a player who is gone for removed, since the request may be a retry.
func (s *Site) removePlayer(sent ui.Submission) (ui.Reply, error) {
	for _, p := range s.options.History.Roster.Players() {
		if p.ID == sent.Values.Text("id") {
			if err := s.options.History.RemovePlayer(sent.Context(), p.Name); err != nil {
				return ui.Reply{}, err
			}
		}
	}
	return ui.Reply{SaySaved: true, Go: "/players"}, nil
}
