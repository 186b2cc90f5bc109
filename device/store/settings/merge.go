package settings

import (
	"maps"
	"reflect"
	"slices"
)

// Merged says what [Settings.Merge] did.
type Merged struct {
	// Language has the tag of the other box's language, unless it is the same or was never chosen.
	Language Differences
	Switches Differences
	// Presets are by the name of the game.
	Presets map[string]Differences
}

// Differences name the other box's values that were added, and those that
// were skipped because this box has a different one.
type Differences struct{ Added, Skipped []string }

// Merge copies what was chosen on another box and never on this one.
func (s *Settings) Merge(other *Settings) Merged {
	merged := Merged{Presets: map[string]Differences{}}
	s.choices.Update(func(ours choices) choices {
		theirs := other.choices.Get()
		switch {
		case theirs.Language == "" || theirs.Language == ours.Language:
		case ours.Language == "":
			ours.Language, merged.Language.Added = theirs.Language, []string{theirs.Language}
		default:
			merged.Language.Skipped = []string{theirs.Language}
		}
		ours.Switches, merged.Switches = addMissing(ours.Switches, theirs.Switches)
		return ours
	})
	s.presets.Update(func(ours presets) presets {
		all := presets{}
		maps.Copy(all, ours)
		for name, theirs := range other.presets.Get() {
			if len(theirs) > 0 {
				all[name], merged.Presets[name] = addMissing(ours[name], theirs)
			}
		}
		return all
	})
	return merged
}

// addMissing returns a copy of ours, plus the keys that only theirs has.
func addMissing[M ~map[string]V, V any](ours, theirs M) (both M, diff Differences) {
	both = M{}
	maps.Copy(both, ours)
	for _, key := range slices.Sorted(maps.Keys(theirs)) {
		if own, chosen := ours[key]; !chosen {
			both[key], diff.Added = theirs[key], append(diff.Added, key)
		} else if !reflect.DeepEqual(own, theirs[key]) {
			diff.Skipped = append(diff.Skipped, key)
		}
	}
	return both, diff
}
