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
	// TooMany is the code of the refusal past that.
	TooMany = "too-many-streams"

	// Heartbeat is how often a quiet stream sends an event anyway. A phone can tell
	// a dead stream from a quiet one in no other way.
	Heartbeat = 5 * time.Second
	// stallLimit is how long a listener may take nothing before it is dropped.
	stallLimit = 10 * time.Second
)

// Event encodes one event. An empty name is the default event.
func Event(name string, data []byte) []byte {
	return AppendEvent(make([]byte, 0, len(data)+len(name)+3*len(field)), name, data)
}

const field = "data: "

// AppendEvent is [Event] into a buffer.
func AppendEvent(event []byte, name string, data []byte) []byte {
	if name != "" {
		event = append(append(append(event, "event: "...), name...), '\n')
	}
	// Either character ends a line, so either could otherwise start a forged field.
	for lines := range bytes.SplitSeq(data, []byte("\r")) {
		for line := range bytes.SplitSeq(lines, []byte("\n")) {
			if len(line) > 0 {
				event = append(append(append(event, field...), line...), '\n')
			}
		}
	}
	return append(event, '\n')
}

// Source gives the events to send now, which must not be none, and a channel
// that is closed when there is news. It is asked at the start, at each piece of
// news, and with quiet set at each heartbeat.
type Source func(quiet bool) (events [][]byte, news <-chan struct{})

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
	heartbeat := time.NewTicker(Heartbeat)
	defer heartbeat.Stop()
	for quiet := false; r.Context().Err() == nil; {
		events, news := source(quiet)
		if !send(w, events) || r.Method == http.MethodHead {
			return nil
		}
		select {
		case <-news:
			quiet = false
		case <-heartbeat.C:
			quiet = true
		case <-r.Context().Done():
		}
	}
	return nil
}

func send(w http.ResponseWriter, events [][]byte) (delivered bool) {
	control := http.NewResponseController(w)
	if control.SetWriteDeadline(time.Now().Add(stallLimit)) != nil {
		return false
	}
	for _, event := range events {
		if _, err := w.Write(event); err != nil {
			return false
		}
	}
	return control.Flush() == nil
}
