package alacarte

import (
	"slices"

	"souschef/game"
)

const (
	// maxChosenHeat is the most heat that a player may choose to add or take off.
	maxChosenHeat = 3
	maxCount      = 99
)

var (
	dieFaces = []string{"1", "2", "3", "all", "cup", "choice"}
	cupKinds = []string{"point", "swap", "spoons", "season", "cool"}

	player      = game.Field{Name: "player", Min: 1, Max: maxPlayers}
	byField     = game.Field{Name: "by", Min: 1, Max: maxChosenHeat, Default: 1}
	grainsField = game.Field{Name: "grains", Kind: game.Group, Parts: grainFields(grainKinds, maxGrains)}
	twiceField  = flag("twice")
	starField   = flag("star")
)

// modes is the set of logging modes in which a move is allowed.
type modes int

const (
	fullMode modes = 1 << iota
	scoreMode
)

// rule defines one move: when it is allowed, its fields and its effect. In apply,
// who is the player's index.
type rule struct {
	modes  modes
	fields []game.Field
	apply  func(s *state, who int, move game.Object) error
}

// isAction reports whether the move is one that a player makes on their turn.
func (r rule) isAction() bool {
	return slices.ContainsFunc(r.fields, func(f game.Field) bool { return f.Name == asPlayedField.Name })
}

var moveRules = map[string]rule{
	"pick":    {fullMode, []game.Field{player, DishField(), flag("repeat"), flag("new"), replacesField}, (*state).pick},
	"crepe":   {fullMode, []game.Field{player}, (*state).placeCrepe},
	"no-dish": {fullMode | scoreMode, []game.Field{player}, (*state).noDish},

	"heat":  {fullMode, actionFields(game.Field{Name: "die", Kind: game.Choice, Options: dieFaces}, optional(byField)), (*state).heat},
	"shake": {fullMode, actionFields(grainsField, twiceField), (*state).shake},
	"flip":  {fullMode, actionFields(game.Field{Name: "landed", Kind: game.Flag}), (*state).flip},
	"bin":   {fullMode, actionFields(), (*state).bin},
	"end":   {fullMode, actionFields(), (*state).end},
	"coffee": {fullMode | scoreMode, actionFields(
		game.Field{Name: "cup", Kind: game.Choice, Options: cupKinds},
		game.Field{Name: "rival", Optional: true, Min: 1, Max: maxPlayers},
		optional(grainsField), optional(byField),
	), (*state).coffee},

	"fix": {fullMode | scoreMode, []game.Field{
		player,
		{Name: "heat", Optional: true, Max: maxHeat},
		optional(grainsField),
		{Name: "cups", Optional: true, Max: maxCount},
		{Name: "spoons", Optional: true, Max: maxCount},
		{Name: "points", Optional: true, Max: maxTotal},
		{Name: "shakers", Kind: game.Group, Optional: true, Parts: shakerFields()},
		{Name: "stars", Optional: true, Max: winningStars},
		optional(DishField()),
		replacesField,
	}, (*state).fix},
	"log":   {fullMode, []game.Field{{Name: "to", Kind: game.Choice, Options: []string{scoreLog}}}, (*state).logScoreOnly},
	"score": {scoreMode, []game.Field{player, optional(colourField), optional(pointsField), starField, flag("crepe"), flag("same_roll")}, (*state).score},
}

var vocabulary = func() game.Vocabulary {
	v := game.Vocabulary{}
	for name, rule := range moveRules {
		v[name] = rule.fields
	}
	return v
}()

// Apply implements [game.State].
func (s state) Apply(move game.Object) (game.State, []game.Notice, error) {
	if err := s.check(move); err != nil {
		return nil, nil, err
	}
	if err := s.applyRule(move); err != nil {
		return nil, nil, err
	}
	if !keepsLateCoffee(move) {
		s.endedTurn = nil
	}
	s.recordRoll(move)
	s.checkPans()
	s.checkGameEnd()
	s.passTurnIfSpent()

	notices := s.notices
	s.notices, s.asPlayed = nil, false
	return s, notices, nil
}

// applyRule applies the direct effect of a well-formed move. It is the last step that
// can refuse the move: the consequences, such as serving a dish, cannot fail.
func (s *state) applyRule(move game.Object) error {
	rule := moveRules[move.Name()]
	switch {
	case s.over && !s.joinsLastRoll(move):
		return game.Refuse(game.GameOver, nil)
	case s.scoreOnly && rule.modes&scoreMode == 0, !s.scoreOnly && rule.modes&fullMode == 0:
		return s.wrongMode()
	case move.Bool(asPlayedField.Name):
		return s.applyAsPlayed(rule, move)
	}
	return rule.apply(s, seatOf(move), move)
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
