package page

import (
	"cmp"
	"strconv"

	"souschef/device/internal/table/newgame"
	"souschef/game"
)

// setupForm is the form of a new game. Its first inputs decide what the others are.
type setupForm struct {
	Form
	// Options are those that most games leave alone.
	Options   []Input
	Checklist []string
}

func (s *Site) guide(rules game.Rules, last game.Object) newgame.Guide {
	return newgame.Guide{Rules: rules, Settings: s.parts.Settings, Roster: s.parts.History.Roster, Last: last}
}

func (s *Site) setup(scene *Scene) any {
	games, last := s.parts.Table.Games(), s.parts.History.SetupNow(scene.Snapshot)
	chosen, _ := decode(scene.Query) // What cannot be read counts as not chosen.
	rules, err := games.Find(game.Object{"game": cmp.Or(chosen.Text("game"), last.Text("game"))})
	if err != nil {
		rules = games[0]
	}
	scene, guide := scene.in(rules.Name()), s.guide(rules, last)
	count, _ := strconv.Atoi(scene.Query.Get("seats"))
	setup := withChoices(guide, guide.Seat(count, scene.Words), chosen)

	f := setupForm{Form: scene.NewForm("games", scene.Words.Say("page.play"), nil, nil)}
	f.Primary, f.Confirm = true, scene.beforeLeaving()
	f.Inputs = []Input{s.gameInput(scene, rules), seatsInput(scene, guide.Seats(), len(game.Items[string](setup, newgame.Players)))}
	for _, field := range guide.Fields(setup) {
		// The ID holds the preset's key, so that what was typed for one preset is not kept for another.
		in := inputs{scene.Words, "setup" + field.Memory, []string{"setup"}}.of(field, setup[field.Name])
		in.Refresh = newgame.DecidesOthers(field)
		if field.Ask || field.Name == newgame.Players {
			f.Inputs = append(f.Inputs, in)
		} else {
			f.Options = append(f.Options, in)
		}
	}
	if state, err := rules.Start(setup); err == nil {
		f.Checklist = scene.Checklist(state)
	}
	return f
}

// withChoices sets the fields that decide others as they were chosen or else as
// proposed, and adds the presets that follow from them.
func withChoices(guide newgame.Guide, setup, chosen game.Object) game.Object {
	for _, field := range guide.Fields(setup) {
		if value := chosen[field.Name]; newgame.DecidesOthers(field) && field.Check(value) == nil {
			setup = setup.With(field.Name, value)
		} else if value := guide.Proposal(field); value != nil {
			setup = setup.With(field.Name, value)
		}
	}
	return guide.Complete(setup)
}

func (s *Site) gameInput(scene *Scene, chosen game.Rules) Input {
	in := Input{Control: "choice", ID: "setup-game", Name: word + "game", Label: scene.Words.Say("page.game"), Required: true, Refresh: true}
	for _, name := range s.parts.Table.Games().Names() {
		in.Options = append(in.Options, Option{name, scene.Words.In(name).Say("title"), name == chosen.Name()})
	}
	return in
}

func seatsInput(scene *Scene, seats game.Field, count int) Input {
	in := Input{Control: "choice", ID: "setup-seats", Name: "seats", Label: scene.Words.Label("seats"), Required: true, Refresh: true}
	for n := seats.Min; n <= seats.Max; n++ {
		in.Options = append(in.Options, Option{strconv.Itoa(n), strconv.Itoa(n), n == count})
	}
	return in
}

// begin starts a game, and remembers what its set-up says of the owner's copy.
func (s *Site) begin(sent Submission) (Reply, error) {
	rules, err := s.parts.Table.Games().Find(sent.Values)
	if err == nil {
		err = newgame.CheckNames(sent.Values)
	}
	if err == nil {
		_, err = s.parts.Table.SubmitSetup(sent.request(sent.Values))
	}
	// "Play again" sends no seats, and has nothing new to remember.
	if err == nil && sent.PostForm.Has("seats") {
		s.guide(rules, nil).RememberAll(s.parts.Table.Snapshot().Setup)
	}
	return Reply{Go: "/"}, err
}
