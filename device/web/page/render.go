package page

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"math"
	"net/http"
	"strings"
	"sync"
	"time"

	"souschef/device/text"
	"souschef/device/web/page/parts"
	"souschef/game"
)

//go:embed templates
var commonTemplates embed.FS

// templates parses a set for each game when it is first needed.
type templates struct {
	games map[string]Game
	sets  sync.Map
}

// A templateSet serves every language, one drawing at a time. That bounds the
// memory however many phones and languages there are.
type templateSet struct {
	mu     sync.Mutex
	parsed *template.Template
	words  text.Printer
	// html has what is being drawn, with each inner drawing after the start of its outer one.
	html cappedBuffer

	parts parts.Cache[partKey]
	// inner gathers the parts within the one that is being drawn. It is nil unless the view is pushed.
	inner *[]*parts.Part
}

func (t *templateSet) parse(own Game) error {
	parsed, err := template.New("").Funcs(template.FuncMap{
		"say":      func(id string, namesAndValues ...any) string { return t.words.Say(id, namesAndValues...) },
		"sayEach":  func(id string) []string { return t.words.SayEach(id) },
		"lines":    func(id string) []string { return strings.Split(t.words.Say(id), "\n") },
		"term":     func(word string) string { return t.words.Term(word) },
		"notice":   func(n game.Notice) string { return t.words.Notice(n) },
		"sentence": func(n game.Notice) string { return t.words.Sentence(n) },
		"draw":     t.place,
		"part": func(name string, model any) (template.HTML, error) {
			return t.place(Part{Template: name, Input: model})
		},
		"drawEach": t.placeAll,
		"partEach": t.placeEach,
		"title":    func(v *View) string { return t.words.In(v.Game).Say("page.view." + v.Name) },
		"minutes":  func(ms int) string { return text.Clock(time.Duration(ms) * time.Millisecond) },
	}).ParseFS(commonTemplates, "templates/*.html")
	if own != nil && err == nil {
		parsed, err = parsed.ParseFS(own.Templates(), "page/*.html")
	}
	t.parsed = parsed
	return err
}

// render executes a template with one game's words and own templates.
func (s *Site) render(words text.Printer, game, name string, model any) (template.HTML, error) {
	return s.renderUpTo(math.MaxInt, words, game, name, model)
}

// renderUpTo is render that fails past a number of bytes.
func (s *Site) renderUpTo(most int, words text.Printer, game, name string, model any) (template.HTML, error) {
	set, err := s.templates.take(words, game, most)
	defer set.mu.Unlock()
	if err != nil {
		return "", err
	}
	return set.execute(name, model)
}

// take gives a game's set, locked for one drawing.
func (t *templates) take(words text.Printer, game string, most int) (set *templateSet, err error) {
	stored, found := t.sets.Load(game)
	if !found {
		stored, _ = t.sets.LoadOrStore(game, new(templateSet))
	}
	set = stored.(*templateSet)
	set.mu.Lock()
	if set.parsed == nil {
		err = set.parse(t.games[game])
	}
	set.words, set.html.most = words.In(game), most
	return set, err
}

func (t *templateSet) execute(name string, model any) (template.HTML, error) {
	start := t.html.buffer.Len()
	defer t.html.buffer.Truncate(start)
	err := t.parsed.ExecuteTemplate(&t.html, name, model)
	return template.HTML(t.html.buffer.Bytes()[start:]), err
}

type cappedBuffer struct {
	buffer bytes.Buffer
	most   int
}

func (c *cappedBuffer) Write(p []byte) (int, error) {
	if len(p) > c.most-c.buffer.Len() {
		return 0, fmt.Errorf("the drawing is larger than %d bytes", c.most)
	}
	return c.buffer.Write(p)
}

// drawInParts is draw for a view that is pushed.
func (s *Site) drawInParts(view *View, scene *Scene) (*parts.Part, error) {
	game := cmp.Or(view.Game, scene.Snapshot.Game())
	scene.Words = scene.Words.In(game)
	model := view.Model(scene)
	set, err := s.templates.take(scene.Words, game, math.MaxInt)
	defer set.mu.Unlock()
	if err != nil {
		return parts.New("", nil), err
	}
	return set.executeInParts(view.Name+"-view", model)
}

// draw gives the inside of a view's main element.
func (s *Site) draw(view *View, scene *Scene) (template.HTML, error) {
	if view.costly {
		if err := s.reading.Acquire(scene.ctx, 1); err != nil {
			return "", err
		}
		defer s.reading.Release(1)
	}
	game := cmp.Or(view.Game, scene.Snapshot.Game())
	scene.Words = scene.Words.In(game)
	return s.render(scene.Words, game, view.Name+"-view", view.Model(scene))
}

// frame is what the layout puts round a view.
type frame struct {
	View    *View
	Tabs    []*View
	Main    template.HTML
	Saving  bool
	Tunes   string
	Scripts []string
}

func (s *Site) serveView(w http.ResponseWriter, r *http.Request, view *View) {
	if view.costly {
		w = untimed(w)
	}
	f := frame{View: view, Saving: s.parts.Table.Snapshot().Saving, Tunes: s.tunes, Scripts: s.scripts}
	for _, tab := range s.views {
		if tab.InBar {
			f.Tabs = append(f.Tabs, tab)
		}
	}
	words := s.wordsFor(r)
	main, err := s.draw(view, &Scene{Snapshot: s.parts.Table.Snapshot(), Words: words, Query: r.URL.Query(), ctx: r.Context()})
	if view.costly && r.Context().Err() != nil { // The phone has left, or the box is stopping.
		s.failed(w, r, r.Context().Err())
		return
	}
	if f.Main = main; err == nil {
		main, err = s.render(words, "", "layout", f)
	}
	if err != nil {
		s.parts.Log.Error("cannot draw the page", "view", view.Name, "error", err)
		http.Error(w, words.Say("page.broken"), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	if _, err := w.Write([]byte(main)); err != nil {
		s.parts.Log.Debug("a phone left before its page", "error", err)
	}
}
