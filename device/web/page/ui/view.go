package ui

import (
	"cmp"
	"net/http"
)

const (
	// PlayView is the name of the front page.
	PlayView = "play"
	// MoreView is the name of the view that lists those with no other tab.
	MoreView = "more"
)

// View is one address of the page.
type View struct {
	// Name is its path without the slash, and the name of its template and its title.
	Name string
	// Game names the game whose templates and messages it uses. The default is the one in play.
	Game string
	// Model returns what the template is executed with.
	Model func(*Scene) any
	// InBar puts it in the bar of tabs.
	InBar bool
	// Under names the tab that leads to it. With neither, it is listed under More.
	Under string
	// Live has it pushed at each change of the table. Its scene then has no query.
	Live bool
	// Changed is Live for a view of something else. It returns a channel that is
	// closed when the view is out of date.
	Changed func() <-chan struct{}
	// Costly has it drawn in a turn of its own: see [Server.BeginTurn].
	Costly bool

	latest *pushCache
}

// Tab names the tab that is marked while the view is open.
func (v *View) Tab() string {
	if v.InBar {
		return v.Name
	}
	return cmp.Or(v.Under, MoreView)
}

// Path returns a view's address.
func (v *View) Path() string {
	if v.Name == PlayView {
		return "/"
	}
	return "/" + v.Name
}

// Show adds a view.
func (s *Server) Show(view View) {
	view.latest = &pushCache{}
	if view.Live {
		view.Changed = func() <-chan struct{} { return s.options.Table.Snapshot().Superseded() }
	}
	s.views = append(s.views, &view)
	pattern := "GET " + view.Path()
	if view.Name == PlayView {
		pattern += "{$}"
	}
	s.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.ServeView(w, r, &view) })
}

// Views returns the views in the order in which they were added.
func (s *Server) Views() []*View { return s.views }

// mountNotFound answers every address that has no view with a page that has the tabs.
func (s *Server) mountNotFound() {
	view := &View{Name: "not-found", Under: PlayView, Model: func(*Scene) any { return nil }, latest: &pushCache{}}
	s.views = append(s.views, view)
	s.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		s.ServeView(w, r, view)
	})
}
