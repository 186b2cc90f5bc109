package page

import (
	"slices"
	"sync"
)

// recentKeys remembers the replies to the latest requests. The table does so
// for moves, and across a restart; this is for all else.
type recentKeys struct {
	mu     sync.Mutex
	latest []*keyed
}

type keyed struct {
	key    string
	result func() (Reply, error)
}

const keysRemembered = 64

func (k *recentKeys) once(key string, do func() (Reply, error)) (Reply, error) {
	if key == "" {
		return do()
	}
	k.mu.Lock()
	i := slices.IndexFunc(k.latest, func(known *keyed) bool { return known.key == key })
	if i < 0 {
		k.latest = append(k.latest[max(len(k.latest)-keysRemembered, 0):], &keyed{key, sync.OnceValues(do)})
		i = len(k.latest) - 1
	}
	request := k.latest[i]
	k.mu.Unlock()
	return request.result()
}
