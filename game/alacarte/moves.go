package alacarte

import "souschef/game"

const (
	// mostChosen is the most heat that a player may choose to add or take off.
	mostChosen = 3
	maxCount   = 99
)

var (
	dieFaces = []string{"1", "2", "3", "all", "cup", "choice"}
	cupKinds = []string{"point", "swap", "spoons", "season", "cool"}

	player      = game.Field{Name: "player", Min: 1, Max: maxPlayers}
	byField     = game.Field{Name: "by", Min: 1, Max: mostChosen, Default: 1}
	grainsField = game.Field{Name: "grains", Kind: game.Group, Parts: grainFields(grainKinds, maxGrains)}
	twiceField  = flag("twice")
	starField   = flag("star")
)

// modes says under which kinds of log a move exists.
type modes int

const (
	full modes = 1 << iota
	score
)

// rule is all that there is to one move. Its player is an index.
type rule struct {
	modes  modes
	fields []game.Field
	apply  func(s *state, who int, move game.Object) error
}

var rules = map[string]rule{
	"pick":    {full, []game.Field{player, DishField(), flag("repeat")}, (*state).pick},
	"crepe":   {full, []game.Field{player}, (*state).placeCrepe},
	"no-dish": {full | score, []game.Field{player}, (*state).noDish},

	"heat":  {full, []game.Field{player, {Name: "die", Kind: game.Choice, Options: dieFaces}, optional(byField)}, (*state).heat},
	"shake": {full, []game.Field{player, grainsField, twiceField}, (*state).shake},
	"flip":  {full, []game.Field{player, {Name: "landed", Kind: game.Flag}}, (*state).flip},
	"bin":   {full, []game.Field{player}, (*state).bin},
	"end":   {full, []game.Field{player}, (*state).end},
	"coffee": {full | score, []game.Field{
		player,
		{Name: "cup", Kind: game.Choice, Options: cupKinds},
		{Name: "rival", Optional: true, Min: 1, Max: maxPlayers},
		optional(grainsField), optional(byField),
	}, (*state).coffee},

	"fix": {full | score, []game.Field{
		player,
		{Name: "heat", Optional: true, Max: maxHeat},
		optional(grainsField),
		{Name: "cups", Optional: true, Max: maxCount},
		{Name: "spoons", Optional: true, Max: maxCount},
		{Name: "points", Optional: true, Max: maxTotal},
		{Name: "shakers", Kind: game.Group, Optional: true, Parts: shakerFields()},
	}, (*state).fix},
	"log":   {full, []game.Field{{Name: "to", Kind: game.Choice, Options: []string{scoreLog}}}, (*state).logScoreOnly},
	"score": {score, []game.Field{player, optional(colourField), optional(pointsField), starField, flag("crepe")}, (*state).score},
}

var vocabulary = func() game.Vocabulary {
	v := game.Vocabulary{}
	for name, rule := range rules {
		v[name] = rule.fields
	}
	return v
}()

// Apply implements [game.State].
func (s state) Apply(move game.Object) (game.State, []game.Notice, error) {
	if err := s.check(move); err != nil {
		return nil, nil, err
	}
	rule := rules[move.Name()]
	switch {
	case s.over:
		return nil, nil, game.Refuse(game.GameOver, nil)
	case s.scoreOnly && rule.modes&score == 0, !s.scoreOnly && rule.modes&full == 0:
		return nil, nil, s.wrongMode()
	}
	if err := rule.apply(&s, move.Int("player")-1, move); err != nil {
		return nil, nil, err
	}
	s.ended = nil
	s.judgePans()
	s.judgeEnd()
	s.passTurnIfSpent()

	notices := s.notices
	s.notices = nil
	return s, notices, nil
}

func (s *state) wrongMode() error {
	return game.Refuse("wrong-mode", game.Object{"scoreOnly": s.scoreOnly})
}

func flag(name string) game.Field {
	return game.Field{Name: name, Kind: game.Flag, Optional: true, Default: false}
}

func optional(f game.Field) game.Field {
	f.Optional = true
	return f
}
