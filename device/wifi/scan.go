package wifi

import (
	"cmp"
	"context"
	"slices"
)

// scan refreshes the lists of known networks and of those in reach. It returns the known
// ones that are in reach, the strongest first.
func (l *loop) scan(ctx context.Context) (candidates []Profile) {
	l.update(func() { l.pending.scan = false })
	l.listKnown(ctx)
	l.try(ctx, "scan", func(ctx context.Context) error {
		found, err := l.radio.Scan(ctx)
		if err == nil {
			l.update(func() { l.inReach = strongestOfEach(found) })
		}
		return err
	})
	for _, network := range l.inReach {
		for _, profile := range l.known {
			if profile.Name == network.Name {
				candidates = append(candidates, profile)
			}
		}
	}
	return candidates
}

func strongestOfEach(found []Network) []Network {
	slices.SortStableFunc(found, func(a, b Network) int { return cmp.Compare(b.Strength, a.Strength) })
	seen := map[Name]bool{"": true} // A hidden network has no name.
	return slices.DeleteFunc(found, func(n Network) bool {
		repeated := seen[n.Name]
		seen[n.Name] = true
		return repeated
	})
}

func (l *loop) listKnown(ctx context.Context) {
	l.listed = l.try(ctx, "list the known networks", func(ctx context.Context) error {
		known, err := l.radio.Known(ctx)
		if err == nil {
			l.update(func() { l.known = known })
		}
		return err
	})
}
