package rush

import (
	"math"
	"slices"

	"souschef/game"
)

// Bounds on what is entered. They are far above any card's figures, and only catch typing errors.
const (
	maxCount = 99
	maxEntry = 999
	maxTotal = 9999
)

// Bounds on what is likely. These do not come from any card either. A screen asks the
// player to confirm a value beyond them.
const (
	likelyGoal            = 60
	likelyOrderCoins      = 15
	likelyOrderPrestige   = 5
	likelyOrdersPerCook   = 4
	likelyCoinsPerCook    = 30
	likelyPrestigePerCook = 5
	// likelyLoss is the most that coins or prestige are likely to fall in a round, before wages.
	likelyLoss = 8
)

// Fields that several moves, or a move and the set-up, share.
var (
	timeField   = optional(number("ms", 0, math.MaxInt32), nil)
	roundLength = game.Field{Name: "round_s", Kind: game.Seconds, Min: 10, Max: 3600, Step: 10}
	wage        = number("wage", 0, maxCount)
	cost        = number("cost", 0, maxCount)
	// ownerField is the seat whose order it was. It changes no total, so no offer asks for it.
	ownerField = optional(number("player", 1, maxPlayers), nil)
)

// rule defines one move: when it is allowed, its fields and its effect.
type rule struct {
	phases []Phase
	fields []game.Field
	apply  applyFunc
}

// applyFunc makes a move's changes to the state, and returns its notices.
type applyFunc func(*state, game.Object) ([]game.Notice, error)

var (
	beforeRound = []Phase{Ready}
	inRound     = []Phase{Action, Paused}
	afterRound  = []Phase{Cleanup}
	// What was not logged during the round may be entered at the clean-up.
	inOrAfterRound = []Phase{Action, Paused, Cleanup}
	anyPhase       = []Phase{Ready, Action, Paused, Cleanup}
)

var moveRules = map[string]rule{
	"event": {beforeRound, []game.Field{
		{Name: "name", Kind: game.Text, Optional: true, Max: game.MaxName, Options: explainedEvents},
		optional(roundLength, nil),
		optional(wage, nil),
		nameListField("broken"),
		sentenceField("reminder"),
		flag("replace"),
	}, (*state).event},
	"bonus": {beforeRound, []game.Field{
		{Name: "name", Kind: game.Text, Min: 1, Max: game.MaxName, Options: explainedBonuses},
		sentenceField("reminder"),
		optional(number("card", 1, maxBonusMarks), nil),
	}, (*state).nameBonus},
	"log": {anyPhase, []game.Field{{Name: "to", Kind: game.Choice, Options: []string{timerLog}}}, (*state).logTimerOnly},
	"fix": {beforeRound, []game.Field{
		optional(number("coins", 0, maxTotal), nil),
		optional(number("prestige", -maxCount, maxTotal), nil),
		optional(number("orders", 0, maxTotal), nil),
	}, (*state).fix},
	"start": {beforeRound, nil, (*state).start},

	game.Pause:  {[]Phase{Action}, []game.Field{timeField}, (*state).pause},
	game.Resume: {[]Phase{Paused}, []game.Field{timeField}, (*state).resume},
	"clock":     {[]Phase{Paused}, []game.Field{{Name: "left_s", Kind: game.Seconds, Min: 1, Max: roundLength.Max}}, (*state).setClock},
	"time-up":   {inRound, []game.Field{timeField}, (*state).timeUp},

	"place": {[]Phase{Action}, []game.Field{
		timeField, optional(nameField("glass"), nil), optional(nameField("at"), nil), flag("again"), flag("found"),
	}, (*state).place},
	"lift": {[]Phase{Action}, []game.Field{timeField, optional(nameField("glass"), nil), optional(nameField("at"), nil), flag("found")}, (*state).lift},

	"draw":    {inOrAfterRound, []game.Field{timeField, number("orders", 1, maxPlayers)}, (*state).draw},
	"tip":     {inOrAfterRound, []game.Field{timeField}, (*state).tip},
	"buy":     {inOrAfterRound, []game.Field{timeField}, (*state).buy},
	"rehire":  {inOrAfterRound, []game.Field{timeField, nameField("glass")}, (*state).rehire},
	"upgrade": {inOrAfterRound, []game.Field{timeField, {Name: "kind", Kind: game.Choice, Options: upgrades}, cost}, (*state).upgrade},
	"repair":  {inOrAfterRound, []game.Field{timeField, nameField("at"), cost}, (*state).repair},

	"tally": {afterRound, []game.Field{
		number("coins", 0, maxTotal), number("prestige", -maxCount, maxTotal), number("orders", 0, maxCount),
	}, unlessTimerOnly((*state).tally)},
	"count": {afterRound, []game.Field{number("coins", 0, maxTotal)}, untilTallied((*state).count)},
	"served": {afterRound, []game.Field{
		optional(number("orders", 1, maxCount), 1), number("coins", 0, maxEntry), number("prestige", 0, maxEntry), ownerField,
	}, untilTallied((*state).served)},
	"unfinished": {afterRound, []game.Field{
		number("orders", 0, maxCount), optional(number("quick", 0, maxCount), 0), ownerField,
	}, untilTallied((*state).unfinished)},
	"settle": {afterRound, []game.Field{
		nameListField("unpaid"), flag("special"), optional(flag("won"), nil),
	}, (*state).settle},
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
	if err := vocabulary.Check(move); err != nil {
		return nil, nil, err
	}
	rule := moveRules[move.Name()]
	if s.phase == Over {
		return nil, nil, game.Refuse(game.GameOver, nil)
	}
	if !slices.Contains(rule.phases, s.phase) {
		return nil, nil, game.Refuse("wrong-phase", game.Object{"move": move.Name(), "phase": game.Term(s.phase)})
	}
	if err := s.advanceClock(move); err != nil {
		return nil, nil, err
	}
	s.countFullTime()
	notices, err := rule.apply(&s, move)
	if err != nil {
		return nil, nil, err
	}
	return s, notices, nil
}

func number(name string, least, most int) game.Field {
	return game.Field{Name: name, Kind: game.Number, Min: least, Max: most, Default: least}
}

func flag(name string) game.Field {
	return game.Field{Name: name, Kind: game.Flag, Optional: true, Default: false}
}

func optional(f game.Field, fallback any) game.Field {
	f.Optional, f.Default = true, fallback
	return f
}

func likely(f game.Field, least, most int) game.Field {
	f.Likely = &game.Range{Min: least, Max: most}
	return f
}

// sentenceField returns an optional field for a short text in the players' own words.
func sentenceField(name string) game.Field {
	return game.Field{Name: name, Kind: game.Text, Optional: true, Max: maxSentence}
}

// nameField returns a field that names a glass or a space. Which ones exist depends on
// the set-up, so the move's own rule checks that.
func nameField(name string) game.Field {
	return game.Field{Name: name, Kind: game.Text, Min: 1, Max: game.MaxName}
}

func nameListField(name string) game.Field {
	return game.Field{Name: name, Kind: game.Several, Optional: true, Max: maxCount, Parts: []game.Field{nameField("")}}
}
