package page

import "souschef/game"

// players has a form for each of the roster's players.
func (s *Site) players(scene *Scene) any {
	var forms []Form
	for _, name := range s.parts.Shelf.Roster.Names() {
		to := game.Field{Name: "rename", Kind: game.Text, Min: 1, Max: game.MaxName, Default: name}
		form := scene.NewForm("players", scene.Words.Say("page.players.rename", "name", name), game.Object{"player": name}, []game.Field{to})
		form.Confirm = scene.Words.Say("page.players.really-rename")
		forms = append(forms, form)
	}
	return forms
}

func (s *Site) rename(sent Submission) (Reply, error) {
	if err := s.parts.Shelf.Rename(sent.Values.Text("player"), sent.Values.Text("rename")); err != nil {
		return Reply{}, err
	}
	return Reply{Message: sent.Words.Say("page.saved"), Go: "/players"}, nil
}

// suggestPlayers lets each name of a set-up be picked from the roster.
func (s *Site) suggestPlayers(names *Input) {
	for i := range names.Parts {
		for _, name := range s.parts.Shelf.Roster.Names() {
			names.Parts[i].Options = append(names.Parts[i].Options, Option{Value: name, Label: name})
		}
	}
}
