package page

import (
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"souschef/device/text"
	"souschef/device/web/page/parts"
	"souschef/device/web/stream"
)

// usualNews is more bytes than most moves change of a picture. A stream keeps buffers
// of that size, and lets go of any that a whole picture has outgrown.
const usualNews = 4 << 10

// pushCache keeps a view's latest picture in each language, so that it is drawn
// once however many phones are looking.
type pushCache struct {
	mu    sync.Mutex
	stale <-chan struct{}
	drawn map[text.Printer]func() *parts.Part

	ticks tickCache
}

// drawing gives what draws the picture at its first call, so that no phone waits for another's
// language. It starts afresh for a page that has just opened, since a view also shows things
// that change with no news, such as a game's documents.
func (s *Site) drawing(view *View, words text.Printer, opening bool) (draw func() *parts.Part, stale <-chan struct{}) {
	p := view.latest
	p.mu.Lock()
	defer p.mu.Unlock()
	// Asked before drawing, so that a change in between is never missed.
	if stale = view.news(); stale != p.stale {
		p.stale, p.drawn = stale, map[text.Printer]func() *parts.Part{}
	}
	if opening || p.drawn[words] == nil {
		p.drawn[words] = sync.OnceValue(func() *parts.Part {
			picture, err := s.drawInParts(view, &Scene{Snapshot: s.parts.Table.Snapshot(), Words: words})
			if err != nil {
				s.parts.Log.Error("cannot draw the page", "view", view.Name, "error", err)
			}
			return picture
		})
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
			var draw func() *parts.Part
			draw, news = s.drawing(view, words, news == nil)
			changed, snapshot = stream.AppendEvent(event, "view", phone.AppendNews(lacking, draw())), s.parts.Table.Snapshot()
		}
		tick := view.latest.ticks.event(telling{told, snapshot, words})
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
