// Package requests remembers the page's latest requests across a restart, by their
// idempotency keys, so that a late retry cannot undo a later change.
package requests

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"souschef/device/store/documents"
)

// maxRequests is far more than can come between a request and its retry.
const maxRequests = 64

// Log holds the latest requests whose changes are saved. It is safe for concurrent use.
type Log struct{ doc *documents.Doc[[]request] }

type request struct {
	Digest   string `json:"digest"`
	Next     string `json:"next,omitempty"`
	SaySaved bool   `json:"say_saved,omitempty"`
}

// Load reads the log from the store.
func Load(docs *documents.Store) *Log { return &Log{documents.Load(docs, "requests", []request{})} }

// Add records a request, with the view that it led to and whether its reply was "Saved". Call it
// only once the change is saved, or a retry could be told that a lost change was made.
func (l *Log) Add(key, next string, saySaved bool) {
	if _, _, found := l.Find(key); found {
		return
	}
	l.doc.Update(func(all []request) []request {
		return append(all[max(len(all)-maxRequests+1, 0):], request{digestOf(key), next, saySaved})
	})
}

// Find returns what was recorded of a request.
func (l *Log) Find(key string) (next string, saySaved, found bool) {
	all, digest := l.doc.Get(), digestOf(key)
	if i := slices.IndexFunc(all, func(r request) bool { return r.Digest == digest }); i >= 0 {
		return all[i].Next, all[i].SaySaved, true
	}
	return "", false, false
}

// digestOf returns a text that is short and survives JSON, whatever bytes the key has.
func digestOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:8])
}
