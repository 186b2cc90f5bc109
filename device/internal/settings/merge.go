package settings

import "maps"

// Merge takes over what was chosen on another box and never on this one. It
// tells how many switches and presets that was.
func (s *Settings) Merge(other *Settings) (switches, remembered int) {
	s.switches.Update(func(ours map[Switch]bool) map[Switch]bool {
		ours, switches = fill(ours, other.switches.Get())
		return ours
	})
	s.presets.Update(func(ours presets) presets {
		for name, theirs := range other.presets.Get() {
			if values, added := fill(ours[name], theirs); added > 0 {
				ours, _ = fill(presets{name: values}, ours)
				remembered += added
			}
		}
		return ours
	})
	return switches, remembered
}

// fill gives ours with the keys that only theirs has, and counts those.
func fill[M ~map[K]V, K comparable, V any](ours, theirs M) (both M, added int) {
	both = M{}
	maps.Copy(both, theirs)
	maps.Copy(both, ours)
	return both, len(both) - len(ours)
}
