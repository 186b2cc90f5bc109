package settings

import (
	"maps"
	"slices"

	"souschef/game"
)

// presets hold, for each game, the values of set-up fields by their
// [game.Field.Memory].
type presets map[string]game.Object

// Recall returns what is remembered for a field of a game's set-up. A value that
// is blank, or that the rules would now refuse, counts as unknown.
func (s *Settings) Recall(rules game.Rules, field game.Field) (value any, known bool) {
	value, known = s.presets.Get()[rules.Name()][field.Memory]
	if !known || Blank(value) || field.Check(value) != nil {
		return nil, false
	}
	return value, true
}

// Blank reports whether a value is nil, an empty list, or a group of zeros and
// empty texts. A skipped question leaves such a value.
func Blank(value any) bool {
	switch value := value.(type) {
	case []any:
		return len(value) == 0
	case game.Object:
		return !slices.ContainsFunc(slices.Collect(maps.Values(value)), func(part any) bool { return part != 0 && part != "" })
	}
	return value == nil
}

// Remember stores a field's value, if the field has a [game.Field.Memory]. A blank value erases it.
func (s *Settings) Remember(rules game.Rules, field game.Field, value any) {
	if Blank(value) {
		value = nil
	}
	if field.Memory != "" {
		s.setPreset(rules.Name(), field.Memory, value)
	}
}

// setPreset stores a value, or removes the key if the value is nil.
func (s *Settings) setPreset(gameName, key string, value any) {
	s.updatePresets(gameName, func(old game.Object) game.Object { return old.With(key, value) })
}

func (s *Settings) updatePresets(gameName string, change func(game.Object) game.Object) {
	s.presets.Update(func(all presets) presets {
		if all == nil {
			all = presets{}
		}
		all[gameName] = change(all[gameName])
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
