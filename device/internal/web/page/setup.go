package page

import (
	"cmp"
	"reflect"
	"strconv"

	"souschef/game"
)

const usualPlayers = 2

// setupForm is the form of a new game. Its first inputs decide what the others are.
type setupForm struct {
	Form
	// Options are those that most games leave alone.
	Options   []Input
	Checklist []string
}

func (s *Site) setup(scene *Scene) any {
	games, last := s.parts.Table.Games(), scene.Snapshot.Setup
	chosen, _ := decode(scene.Query) // What cannot be read is as good as not chosen.
	rules, err := games.Find(game.Object{"game": cmp.Or(chosen.Text("game"), last.Text("game"))})
	if err != nil {
		rules = games[0]
	}
	own := scene.in(rules.Name())

	seats := rules.Form(nil)[0]
	lastNames := game.Items[string](last, seats.Name)
	count, _ := strconv.Atoi(scene.Query.Get("seats"))
	count = min(max(cmp.Or(count, len(lastNames), usualPlayers), seats.Min), seats.Max)
	setup := game.Object{"game": rules.Name(), seats.Name: game.List(own.Words.Names(lastNames, count)...)}
	for _, field := range rules.Form(setup) {
		for _, source := range []game.Object{last, chosen} {
			if decides(field) && field.Check(source[field.Name]) == nil {
				setup[field.Name] = source[field.Name]
			}
		}
	}
	setup = s.parts.Settings.Complete(rules, setup)

	f := setupForm{Form: own.NewForm("games", own.Words.Say("page.play"), nil, nil)}
	f.Primary, f.Inputs = true, []Input{s.gameInput(own, rules), seatsInput(own, seats, count)}
	f.Confirm = own.beforeLeaving()
	for i, field := range rules.Form(setup) {
		if i == 0 {
			field.Min, field.Max = count, count
		}
		// With its memory in its ID, what was typed for one preset is not kept for another.
		in := inputs{own.Words, "setup" + field.Memory, []string{"setup"}}.of(field, setup[field.Name])
		if i == 0 {
			s.suggestPlayers(&in)
		}
		if in.Refresh = decides(field); i == 0 || field.Ask {
			f.Inputs = append(f.Inputs, in)
		} else {
			f.Options = append(f.Options, in)
		}
	}
	if state, err := rules.Start(setup); err == nil {
		f.Checklist = own.Checklist(state)
	}
	return f
}

// decides reports whether later fields may depend on this one.
func decides(field game.Field) bool { return field.Ask && field.Memory == "" }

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
		err = submitted(sent, s.parts.Table.SubmitSetup, sent.Values)
	}
	if err != nil || !sent.PostForm.Has("seats") { // The same again says nothing new.
		return Reply{Go: "/"}, err
	}
	setup := s.parts.Table.Snapshot().Setup
	usual, _ := game.Resolve(rules, game.Object{"players": setup["players"]}) // Those players have just been accepted.
	for _, field := range rules.Form(setup) {
		// A field that was passed over is still to be asked for.
		if _, known := s.parts.Settings.Recall(rules, field); known || !reflect.DeepEqual(setup[field.Name], usual[field.Name]) {
			s.parts.Settings.Remember(rules, field, setup[field.Name])
		}
	}
	return Reply{Go: "/"}, nil
}
