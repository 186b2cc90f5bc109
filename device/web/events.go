package web

import (
	"net/http"
	"sync"

	"souschef/device/text"

	"souschef/device/table"
	"souschef/device/web/stream"
)

var heartbeat = []byte(": heartbeat\n\n")

// feed encodes each snapshot once, and shares the event among all clients.
type feed struct {
	table   *table.Table
	english text.Printer

	mu       sync.Mutex
	snapshot *table.Snapshot
	event    []byte
}

func (f *feed) latest() (*table.Snapshot, []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if snapshot := f.table.Snapshot(); snapshot != f.snapshot {
		f.snapshot, f.event = snapshot, f.encode(snapshot)
	}
	return f.snapshot, f.event
}

// source returns the event source for one client.
func (f *feed) source() stream.Source {
	var sent *table.Snapshot
	return func(idle bool) ([][]byte, <-chan struct{}) {
		event := heartbeat
		switch {
		case sent == nil:
			// Encode the first event afresh, since the cached one has the clock as of the last change.
			sent = f.table.Snapshot()
			event = f.encode(sent)
		case !idle:
			sent, event = f.latest()
		}
		return [][]byte{event}, sent.Superseded()
	}
}

func (f *feed) encode(snapshot *table.Snapshot) []byte {
	state, err := stateJSON(f.english, snapshot, snapshot.Saving)
	if err != nil {
		panic("web: a view does not marshal: " + err.Error())
	}
	return stream.Event("", state)
}

func (s server) getEvents(w http.ResponseWriter, r *http.Request) {
	if err := s.Hub.Serve(w, r, s.feed.source()); err != nil {
		s.replyError(w, err)
	}
}
