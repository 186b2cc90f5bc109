package table

import "slices"

const (
	// keptKeys is how many idempotency keys are remembered: those of some thirty
	// games with every placement logged.
	keptKeys = 10_000
	// carriedKeys is how many of them a new game's file takes over, since a
	// restart reads no other file.
	carriedKeys = 32
)

// usedKeys are the latest idempotency keys, oldest first. A request searches
// them, which costs less than a restart would spend on keeping a set.
type usedKeys []string

func (u usedKeys) has(key string) bool { return key != "" && slices.Contains(u, key) }

func (u *usedKeys) add(keys ...string) {
	for _, key := range keys {
		if key != "" {
			*u = append(u.latest(keptKeys-1), key)
		}
	}
}

func (u usedKeys) latest(most int) []string { return u[max(len(u)-most, 0):] }

// carried returns the keys for the file of a game that is begun with a key, or none.
func (u usedKeys) carried(own string) []string {
	keys := slices.Clone(u.latest(carriedKeys))
	if own != "" {
		keys = append(keys, own)
	}
	return keys
}
