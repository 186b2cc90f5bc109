package page

import "souschef/game"

type players struct {
	Renames []rename
	// Merge is nil unless there are two players.
	Merge *Form
}

type rename struct {
	Name string
	Form Form
}

func (s *Site) players(scene *Scene) any {
	var p players
	names := s.parts.History.Roster.Names()
	for _, name := range names {
		to := game.Field{Name: "rename", Kind: game.Text, Min: 1, Max: game.MaxName, Default: name}
		form := scene.NewForm("players", scene.Words.Say("page.players.rename"), game.Object{"player": name}, []game.Field{to})
		p.Renames = append(p.Renames, rename{name, form})
	}
	if len(names) > 1 {
		p.Merge = mergeForm(scene, names)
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
	if player := s.parts.History.Roster.Lookup(from); !player.IsCalled(from) && player.WasCalled(to) {
		return Reply{SaySaved: true, Go: "/players"}, nil // It is a retry, and must not take back a later rename.
	}
	if s.parts.History.Merges(from, to) && !sent.Values.Bool("merge") {
		return Reply{}, game.Refuse("name-taken", game.Object{"name": to})
	}
	if err := s.parts.History.Rename(sent.Context(), from, to); err != nil {
		return Reply{}, err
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
