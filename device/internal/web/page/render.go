package page

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"net/http"
	"sync"
	"time"

	"souschef/device/internal/text"
)

//go:embed templates
var commonTemplates embed.FS

// templates parses a set for each game and language when it is first needed.
type templates struct {
	games map[string]Game
	sets  sync.Map
}

func (t *templates) set(words text.Printer, game string) (*template.Template, error) {
	parse, _ := t.sets.LoadOrStore(words, sync.OnceValues(func() (*template.Template, error) {
		set, err := template.New("").Funcs(template.FuncMap{
			"say": words.Say, "term": words.Term, "notice": words.Notice,
			"minutes": func(ms int) string { return text.Clock(time.Duration(ms) * time.Millisecond) },
		}).ParseFS(commonTemplates, "templates/*.html")
		if own, exists := t.games[game]; exists && err == nil {
			return set.ParseFS(own.Templates(), "*.html")
		}
		return set, err
	}))
	return parse.(func() (*template.Template, error))()
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render executes a template with one game's words and own templates.
func (s *Site) render(words text.Printer, game, name string, model any) (template.HTML, error) {
	set, err := s.templates.set(words.In(game), game)
	if err != nil {
		return "", err
	}
	html := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(html)
	html.Reset()
	err = set.ExecuteTemplate(html, name, model)
	return template.HTML(html.String()), err
}

// draw gives the inside of a view's main element.
func (s *Site) draw(view *View, scene *Scene) (template.HTML, error) {
	game := cmp.Or(view.Game, scene.Snapshot.Game())
	scene.Words = scene.Words.In(game)
	return s.render(scene.Words, game, view.Name+"-view", view.Model(scene))
}

// frame is what the layout puts round a view.
type frame struct {
	View *View
	Tabs []*View
	Main template.HTML
}

func (s *Site) serveView(w http.ResponseWriter, r *http.Request, view *View) {
	f := frame{View: view}
	for _, tab := range s.views {
		if tab.InBar {
			f.Tabs = append(f.Tabs, tab)
		}
	}
	words := wordsFor(r)
	main, err := s.draw(view, &Scene{Snapshot: s.parts.Table.Snapshot(), Words: words, Query: r.URL.Query()})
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
