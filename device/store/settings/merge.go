package settings

import (
	"maps"
	"reflect"
	"slices"
)

// Merged says what [Settings.Merge] did.
type Merged struct {
	Switches Taken
	// Presets are by the name of the game.
	Presets map[string]Taken
}

// Taken names the values that were added, and those that differ from this box's.
type Taken struct{ Added, PassedOver []string }

// Merge takes over what was chosen on another box and never on this one.
func (s *Settings) Merge(other *Settings) Merged {
	merged := Merged{Presets: map[string]Taken{}}
	s.switches.Update(func(ours map[string]bool) map[string]bool {
		ours, merged.Switches = fill(ours, other.switches.Get())
		return ours
	})
	s.presets.Update(func(ours presets) presets {
		all := presets{}
		maps.Copy(all, ours)
		for name, theirs := range other.presets.Get() {
			if len(theirs) > 0 {
				all[name], merged.Presets[name] = fill(ours[name], theirs)
			}
		}
		return all
	})
	return merged
}

// fill gives ours with the keys that only theirs has.
func fill[M ~map[string]V, V any](ours, theirs M) (both M, taken Taken) {
	both = M{}
	maps.Copy(both, ours)
	for _, key := range slices.Sorted(maps.Keys(theirs)) {
		if own, chosen := ours[key]; !chosen {
			both[key], taken.Added = theirs[key], append(taken.Added, key)
		} else if !reflect.DeepEqual(own, theirs[key]) {
			taken.PassedOver = append(taken.PassedOver, key)
		}
	}
	return both, taken
}
