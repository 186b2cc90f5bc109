package page

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"math"
	"net/http"
	"sync"
	"time"

	"souschef/device/internal/text"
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
	html   bytes.Buffer
}

func (t *templateSet) parse(own Game) error {
	parsed, err := template.New("").Funcs(template.FuncMap{
		"say":     func(id string, namesAndValues ...any) string { return t.words.Say(id, namesAndValues...) },
		"sayEach": func(id string) []string { return t.words.SayEach(id) },
		"term":    func(word string) string { return t.words.Term(word) },
		"notice":  func(n game.Notice) string { return t.words.Notice(n) },
		"title":   func(v *View) string { return t.words.In(v.Game).Say("page.view." + v.Name) },
		"minutes": func(ms int) string { return text.Clock(time.Duration(ms) * time.Millisecond) },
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
	stored, _ := s.templates.sets.LoadOrStore(game, new(templateSet))
	set := stored.(*templateSet)
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.parsed == nil {
		if err := set.parse(s.templates.games[game]); err != nil {
			return "", err
		}
	}
	set.words = words.In(game)
	set.html.Reset()
	err := set.parsed.ExecuteTemplate(cappedBuffer{&set.html, most}, name, model)
	return template.HTML(set.html.String()), err
}

type cappedBuffer struct {
	buffer *bytes.Buffer
	most   int
}

func (c cappedBuffer) Write(p []byte) (int, error) {
	if len(p) > c.most-c.buffer.Len() {
		return 0, fmt.Errorf("the drawing is larger than %d bytes", c.most)
	}
	return c.buffer.Write(p)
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
