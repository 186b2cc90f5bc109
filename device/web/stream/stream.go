// Package stream sends server-sent events. Each listener has its own goroutine
// and is sent only the latest state, so one that stalls delays nobody.
package stream

import (
	"bytes"
	"net/http"
	"sync/atomic"
	"time"

	"souschef/game"
)

const (
	// MaxOpen is the most streams that may be open at once.
	MaxOpen = 128
	// TooMany is the error code for a stream beyond that limit.
	TooMany = "too-many-streams"

	// heartbeatInterval is how often an idle stream sends an event anyway. A phone has
	// no other way to tell a dead stream from an idle one.
	heartbeatInterval = 5 * time.Second
	// writeTimeout is how long a write may block before the listener is dropped.
	writeTimeout = 10 * time.Second
)

// Event encodes one event. An empty name is the default event.
func Event(name string, data []byte) []byte {
	return AppendEvent(make([]byte, 0, len(data)+len(name)+3*len(dataPrefix)), name, data)
}

const dataPrefix = "data: "

// AppendEvent is like [Event], but appends to a buffer.
func AppendEvent(event []byte, name string, data []byte) []byte {
	if name != "" {
		event = append(append(append(event, "event: "...), name...), '\n')
	}
	// Either character ends a line, so either could otherwise start a forged field.
	for lines := range bytes.SplitSeq(data, []byte("\r")) {
		for line := range bytes.SplitSeq(lines, []byte("\n")) {
			if len(line) > 0 {
				event = append(append(append(event, dataPrefix...), line...), '\n')
			}
		}
	}
	return append(event, '\n')
}

// Source returns the events to send now (at least one), and a channel that is closed
// at the next change. It is called at the start, after each change, and with idle
// set for each heartbeat.
type Source func(idle bool) (events [][]byte, changed <-chan struct{})

// Hub counts the open streams. The zero value is ready to use.
type Hub struct{ open atomic.Int32 }

// Serve sends a source's events until the listener leaves or stalls. Its only
// error is a [*game.RefusalError], before anything has been written.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, source Source) error {
	defer h.open.Add(-1)
	if h.open.Add(1) > MaxOpen {
		return game.Refuse(TooMany, game.Object{"max": MaxOpen})
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	heartbeat := time.NewTicker(heartbeatInterval)
	defer heartbeat.Stop()
	for idle := false; r.Context().Err() == nil; {
		events, changed := source(idle)
		if !send(w, events) || r.Method == http.MethodHead {
			return nil
		}
		select {
		case <-changed:
			idle = false
		case <-heartbeat.C:
			idle = true
		case <-r.Context().Done():
		}
	}
	return nil
}

func send(w http.ResponseWriter, events [][]byte) (delivered bool) {
	control := http.NewResponseController(w)
	if control.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil {
		return false
	}
	for _, event := range events {
		if _, err := w.Write(event); err != nil {
			return false
		}
	}
	return control.Flush() == nil
}
