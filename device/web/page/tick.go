package page

import (
	"encoding/json"
	"strings"
	"sync"
	"time"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/device/web/stream"
	"souschef/game"
)

// maxCueAge is how old a cue may be for a phone still to sound it.
const maxCueAge = 2 * time.Second

// maxTickAge is how long one tick serves all phones. Their clocks may lag by that much.
const maxTickAge = 20 * time.Millisecond

// tick is the small event that goes with each picture, and alone as the heartbeat.
type tick struct {
	Started   bool  `json:"started"`
	Running   bool  `json:"running"`
	ElapsedMS int64 `json:"elapsed_ms"`
	LengthMS  int64 `json:"length_ms"`
	// Run tells one stretch of the running clock from the next.
	Run    [2]int64 `json:"run"`
	Saving bool     `json:"saving"`
	// Cues and News are of the moves since the stream's last event, so that a
	// page that loads or comes back sounds nothing.
	Cues []game.Cue `json:"cues"`
	News string     `json:"news"`
	// Mended is the part of the news that is about corrections.
	Mended string `json:"mended,omitempty"`
}

// A telling is for a stream that has been told of the moves up to an earlier snapshot.
type telling struct {
	earlier, snapshot *table.Snapshot
	words             text.Printer
}

func (t telling) tick(now time.Time) tick {
	snapshot, told, clock := t.snapshot, t.earlier.Revision, t.snapshot.Clock
	scene := Scene{Snapshot: snapshot, Words: t.words.In(snapshot.Game())}
	cues, news := []game.Cue{}, []string{}
	for _, entry := range snapshot.Since(told) {
		news = append(news, scene.sentences(entry.Notices)...)
		for _, notice := range entry.Notices {
			if notice.Cue != "" && now.Sub(entry.At) < maxCueAge {
				cues = append(cues, notice.Cue)
			}
		}
	}
	if hurry := snapshot.Hurry; hurry != nil && hurry != t.earlier.Hurry && now.Sub(hurry.At) < maxCueAge {
		cues, news = append(cues, hurry.Notice.Cue), []string{scene.Words.Notice(hurry.Notice)}
	}
	return tick{
		Started: clock.Started, Running: clock.Running, Saving: snapshot.Saving,
		ElapsedMS: clock.Reading(now).Milliseconds(), LengthMS: clock.Length.Milliseconds(),
		Run:  [2]int64{snapshot.Began, clock.When(0).UnixMilli()},
		Cues: cues, News: strings.Join(news, ". "), Mended: scene.mendingsSince(told),
	}
}

// tickCache keeps the ticks of the last moment, since the next phone will want the same.
type tickCache struct {
	mu     sync.Mutex
	since  time.Time
	events map[tickKey][]byte
}

// tickKey knows snapshots by their channels, so as not to keep a closed game in memory.
type tickKey struct {
	earlier, snapshot <-chan struct{}
	words             text.Printer
}

func (c *tickCache) event(t telling) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	now, key := time.Now(), tickKey{t.earlier.Stale(), t.snapshot.Stale(), t.words}
	if now.Sub(c.since) > maxTickAge {
		c.since, c.events = now, map[tickKey][]byte{}
	}
	if c.events[key] == nil {
		encoded, _ := json.Marshal(t.tick(now)) // It holds only numbers and strings.
		c.events[key] = stream.Event("tick", encoded)
	}
	return c.events[key]
}
