package ui

import (
	"context"
	"slices"
	"sync"
)

// RequestLog keeps the latest requests across a restart, by their idempotency keys.
type RequestLog interface {
	Add(key, next string, saySaved bool)
	Find(key string) (next string, saySaved, found bool)
}

// recentKeys remembers the replies to the latest requests. The table does so
// for moves; this covers all other actions.
type recentKeys struct {
	stored RequestLog

	mu     sync.Mutex
	latest []*keyedRequest
}

type keyedRequest struct {
	key string
	// turn is empty during a try. Otherwise it holds the reply of the try that succeeded, or nil.
	turn chan *Reply
}

const keysRemembered = 64

// once calls do unless it has succeeded under that key. A try that failed has
// changed nothing, so the next one starts afresh.
func (k *recentKeys) once(ctx context.Context, key string, do func() (Reply, error)) (Reply, error) {
	if key == "" {
		return do()
	}
	request := k.find(key)
	var done *Reply
	select {
	case done = <-request.turn:
		defer func() { request.turn <- done }()
	case <-ctx.Done():
		return Reply{}, ctx.Err()
	}
	if done != nil {
		return *done, nil
	}
	if next, saySaved, found := k.stored.Find(key); found {
		return Reply{SaySaved: saySaved, Go: next}, nil
	}
	reply, err := do()
	if err == nil {
		done = &reply
	}
	return reply, err
}

func (k *recentKeys) find(key string) *keyedRequest {
	k.mu.Lock()
	defer k.mu.Unlock()
	if i := slices.IndexFunc(k.latest, func(known *keyedRequest) bool { return known.key == key }); i >= 0 {
		return k.latest[i]
	}
	request := &keyedRequest{key, make(chan *Reply, 1)}
	request.turn <- nil
	k.latest = append(k.latest[max(len(k.latest)-keysRemembered, 0):], request)
	return request
}
