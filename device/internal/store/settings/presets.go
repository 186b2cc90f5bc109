package settings

import "souschef/game"

// presets hold, for each game, the values of set-up fields by their
// [game.Field.Memory].
type presets map[string]game.Object

// Recall gives what is remembered for a field of a game's set-up. A value that
// the rules would now refuse is as good as forgotten.
func (s *Settings) Recall(rules game.Rules, field game.Field) (value any, known bool) {
	value, known = s.presets.Get()[rules.Name()][field.Memory]
	if !known || field.Check(value) != nil {
		return nil, false
	}
	return value, true
}

// Remember keeps a field's value, if it is a fact about the owner's game.
func (s *Settings) Remember(rules game.Rules, field game.Field, value any) {
	if field.Memory != "" {
		s.setPreset(rules.Name(), field.Memory, value)
	}
}

// setPreset removes the key if the value is nil.
func (s *Settings) setPreset(game, key string, value any) {
	s.presets.Update(func(all presets) presets {
		if all == nil {
			all = presets{}
		}
		all[game] = all[game].With(key, value)
		return all
	})
}

// Complete fills the gaps in a set-up with what is remembered.
func (s *Settings) Complete(rules game.Rules, setup game.Object) game.Object {
	for _, field := range rules.Form(setup) {
		if value, known := s.Recall(rules, field); known && !setup.Has(field.Name) {
			setup = setup.With(field.Name, value)
		}
	}
	return setup
}
