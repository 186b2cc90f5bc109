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

// usedKeys are the latest idempotency keys. The zero value has none.
type usedKeys struct {
	oldestFirst []string
	set         map[string]bool
}

func (u *usedKeys) has(key string) bool { return u.set[key] }

func (u *usedKeys) add(keys ...string) {
	if u.set == nil {
		u.set = map[string]bool{}
	}
	for _, key := range keys {
		if key == "" || u.set[key] {
			continue
		}
		u.oldestFirst, u.set[key] = append(u.oldestFirst, key), true
		if len(u.oldestFirst) > keptKeys {
			delete(u.set, u.oldestFirst[0])
			u.oldestFirst = u.oldestFirst[1:]
		}
	}
}

// carried gives the keys for the file of a game that is begun with a key, or none.
func (u *usedKeys) carried(own string) []string {
	keys := slices.Clone(u.oldestFirst[max(len(u.oldestFirst)-carriedKeys, 0):])
	if own != "" {
		keys = append(keys, own)
	}
	return keys
}
