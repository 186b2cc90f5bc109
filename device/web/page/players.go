package page

import (
	"souschef/device/store/roster"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

type players struct {
	Players []roster.Player
	// Merge is nil unless there are two players.
	Merge *Form
}

func (s *Site) players(scene *Scene) any {
	p := players{Players: s.parts.History.Roster.Players()}
	if len(p.Players) > 1 {
		p.Merge = mergeForm(scene, s.parts.History.Roster.Names())
	}
	return p
}

func mergeForm(scene *Scene, names []string) *Form {
	form := scene.NewForm("players", scene.Words.Say("page.players.merge"), game.Object{"merge": true}, nil)
	form.Confirm = scene.Words.Say("page.players.really-merge")
	for _, field := range []string{"player", "rename"} {
		form.Inputs = append(form.Inputs, Input{
			Control: "select", ID: "merge-" + field, Name: word + field,
			Label: scene.Words.Say("page.players.merge-" + field), Options: nameOptions(names),
		})
	}
	return &form
}

// rename merges only when asked to, since that cannot be undone.
func (s *Site) rename(sent Submission) (Reply, error) {
	from, to := sent.Values.Text("player"), sent.Values.Text("rename")
	games, done := s.parts.History, Reply{SaySaved: true, Go: "/players"}
	merge := sent.Values.Bool("merge")
	switch player := games.Roster.Lookup(from); {
	case merge && text.NameKey(from) == text.NameKey(to):
		return Reply{}, game.RefuseBecause(game.BadMove, "merge-itself", game.Object{"name": from})
	case !player.IsCalled(from) && player.WasCalled(to):
		return done, nil // It is a retry, and must not take back a later rename.
	case sent.Values.Has("id") && sent.Values.Text("id") != player.ID:
		return Reply{}, game.RefuseBecause(table.Stale, "player-changed", game.Object{"name": from})
	case !merge && games.Merges(from, to):
		return Reply{}, game.Refuse("name-taken", game.Object{"name": to})
	}
	if err := games.Rename(sent.Context(), from, to); err != nil {
		return Reply{}, err
	}
	return done, nil
}

// removePlayer takes a player who is gone for removed, since the request may be a retry.
func (s *Site) removePlayer(sent Submission) (Reply, error) {
	for _, p := range s.parts.History.Roster.Players() {
		if p.ID == sent.Values.Text("id") {
			if err := s.parts.History.RemovePlayer(sent.Context(), p.Name); err != nil {
				return Reply{}, err
			}
		}
	}
	return Reply{SaySaved: true, Go: "/players"}, nil
}

func nameOptions(names []string) []Option {
	options := make([]Option, len(names))
	for i, name := range names {
		options[i] = Option{Value: name, Label: name}
	}
	return options
}
