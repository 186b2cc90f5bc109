package page

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"souschef/device/internal/table"
	"souschef/device/internal/text"
	"souschef/device/internal/web/page/parts"
	"souschef/device/internal/web/stream"
	"souschef/game"
)

// maxCueAge is how old a cue may be for a phone still to sound it.
const maxCueAge = 2 * time.Second

// usualNews is more bytes than most moves change of a picture. A stream keeps buffers
// of that size, and lets go of any that a whole picture has outgrown.
const usualNews = 4 << 10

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

// tickOf is for a stream that has been told of the moves up to an earlier snapshot.
func (p *pushCache) tickOf(snapshot, earlier *table.Snapshot, words text.Printer) []byte {
	told := earlier.Revision
	news, clock := p.news.since(told, snapshot, words), snapshot.Clock
	now := time.Now()
	t := tick{
		Started: clock.Started, Running: clock.Running, Saving: snapshot.Saving, Cues: []game.Cue{}, News: news,
		ElapsedMS: clock.Reading(now).Milliseconds(), LengthMS: clock.Length.Milliseconds(),
		Run: [2]int64{snapshot.Began, clock.When(0).UnixMilli()},
	}
	t.Mended = (&Scene{Snapshot: snapshot, Words: words.In(snapshot.Game())}).mendingsSince(told)
	for _, entry := range snapshot.Since(told) {
		for _, notice := range entry.Notices {
			if notice.Cue != "" && now.Sub(entry.At) < maxCueAge {
				t.Cues = append(t.Cues, notice.Cue)
			}
		}
	}
	if hurry := snapshot.Hurry; hurry != nil && hurry != earlier.Hurry && now.Sub(hurry.At) < maxCueAge {
		t.Cues, t.News = append(t.Cues, hurry.Notice.Cue), words.In(snapshot.Game()).Notice(hurry.Notice)
	}
	encoded, _ := json.Marshal(t) // It holds only numbers and strings.
	return stream.Event("tick", encoded)
}

// latestNews keeps what was last put into words in each language, since the
// next phone will want the same.
type latestNews struct {
	mu       sync.Mutex
	from, to int64
	told     map[text.Printer]string
}

func (n *latestNews) since(revision int64, snapshot *table.Snapshot, words text.Printer) string {
	entries := snapshot.Since(revision)
	if len(entries) == 0 {
		return ""
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.from != revision || n.to != snapshot.Revision {
		n.from, n.to, n.told = revision, snapshot.Revision, map[text.Printer]string{}
	}
	if n.told[words] == "" {
		scene := Scene{Words: words.In(snapshot.Game())}
		var sentences []string
		for _, entry := range entries {
			sentences = append(sentences, scene.sentences(entry.Notices)...)
		}
		n.told[words] = strings.Join(sentences, ". ")
	}
	return n.told[words]
}

// pushCache keeps a view's latest picture in each language, so that it is drawn
// once however many phones are looking.
type pushCache struct {
	mu    sync.Mutex
	stale <-chan struct{}
	drawn map[text.Printer]*parts.Part

	news latestNews
}

// picture draws afresh for a page that has just opened, since a view also shows
// things that change with no news, such as a game's documents.
func (s *Site) picture(view *View, words text.Printer, opening bool) (picture *parts.Part, stale <-chan struct{}) {
	p := view.latest
	p.mu.Lock()
	defer p.mu.Unlock()
	// Asked before drawing, so that a change in between is never missed.
	if stale = view.news(); stale != p.stale {
		p.stale, p.drawn = stale, map[text.Printer]*parts.Part{}
	}
	if opening || p.drawn[words] == nil {
		var err error
		if p.drawn[words], err = s.drawInParts(view, &Scene{Snapshot: s.parts.Table.Snapshot(), Words: words}); err != nil {
			s.parts.Log.Error("cannot draw the page", "view", view.Name, "error", err)
		}
	}
	return p.drawn[words], stale
}

// serveEvents follows the table for one open page.
func (s *Site) serveEvents(w http.ResponseWriter, r *http.Request) {
	i := slices.IndexFunc(s.views, func(v *View) bool { return v.Name == r.URL.Query().Get("view") })
	if i < 0 {
		http.NotFound(w, r)
		return
	}
	s.takeDate(r)
	view, words, told := s.views[i], s.wordsFor(r), s.parts.Table.Snapshot()
	var news <-chan struct{}
	var phone parts.Phone
	lacking, event := make([]byte, 0, usualNews), make([]byte, 0, usualNews)
	err := s.parts.Hub.Serve(w, r, func(quiet bool) ([][]byte, <-chan struct{}) {
		var changed []byte
		snapshot := s.parts.Table.Snapshot()
		if view.news == nil {
			news = snapshot.Stale()
		} else if !quiet {
			var picture *parts.Part
			picture, news = s.picture(view, words, news == nil)
			changed, snapshot = stream.AppendEvent(event, "view", phone.AppendNews(lacking, picture)), s.parts.Table.Snapshot()
		}
		tick := view.latest.tickOf(snapshot, told, words)
		told = snapshot
		return [][]byte{changed, tick}, news
	})
	if err != nil {
		http.Error(w, words.Error(err), http.StatusTooManyRequests)
	}
}

// takeDate learns the date from a paired phone, since a Pi without the internet has the wrong one.
func (s *Site) takeDate(r *http.Request) {
	now, nowErr := strconv.ParseInt(r.URL.Query().Get("now"), 10, 44)
	minutesWest, zoneErr := strconv.ParseInt(r.URL.Query().Get("zone"), 10, 11)
	if s.parts.Paired && nowErr == nil && zoneErr == nil && now > 0 {
		s.parts.Table.SetDate(time.UnixMilli(now).In(time.FixedZone("", -60*int(minutesWest))))
	}
}
