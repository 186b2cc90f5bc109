// Package page is what phones see. It is rendered here, on the box, and the parts
// that a move changes are pushed to them; their scripts only patch it in and run the clock.
//
// As on the panel, one form renderer is fed by the moves on offer, and each game
// adds its own pictures, fed by its view.
package page

import (
	"cmp"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"

	"souschef/device/checkup"
	"souschef/device/text"

	"golang.org/x/sync/semaphore"

	"souschef/device/history"
	"souschef/device/history/backup"
	"souschef/device/sound"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/web/stream"
	"souschef/device/wifi"
)

// Game is one game's own part of the page.
type Game interface {
	// Templates holds page/*.html files that define "play".
	Templates() fs.FS
	// Style gives the stylesheet of its pictures.
	Style() string
	// Play gives what "play" is executed with.
	Play(*Scene) any
}

// Scripted is a [Game] with a script of its own, which every view loads.
type Scripted interface {
	// Script gives a JavaScript module. It may import those under /assets/.
	Script() string
}

// ExtraViews is a [Game] with views of its own, which are there whatever is on the table.
type ExtraViews interface {
	Mount(*Site)
}

// Parts are what the page works with.
type Parts struct {
	Table    *table.Table
	Settings *settings.Settings
	History  *history.Store
	Messages *text.Catalog
	Checkup  *checkup.Checkup
	// SettingsMenu lists the settings that the page offers, in order.
	SettingsMenu []settings.Switch
	// Tunes are the buzzer's, which phones play too.
	Tunes sound.Tunes
	// Games holds the pictures of each game, by its name.
	Games map[string]Game
	// Backups is nil if there is no view for them.
	Backups *backup.Service
	// Emulator is nil on real hardware.
	Emulator Emulator
	Hub      *stream.Hub
	// WiFi is nil in a box that leaves the networks alone.
	WiFi *wifi.Manager
	// Paired is set if phones must pair. Address then tells where they find the box.
	Paired  bool
	Address func() netip.AddrPort
	Log     *slog.Logger
}

// View is one address of the page.
type View struct {
	// Name is its path without the slash, and the name of its template and its title.
	Name string
	// Game names whose template and words it has, if not the common ones.
	Game string
	// Model gives what the template is executed with.
	Model func(*Scene) any
	// InBar puts it in the bar of tabs.
	InBar bool
	// Under names the tab that leads to it. With neither, it is listed under More.
	Under string
	// Live has it pushed at each change of the table. Its scene then has no query.
	Live bool

	// costly has it take turns with the others that read stored games.
	costly bool
	// news is nil unless the view is pushed. It gives a channel that is closed
	// when the view is out of date.
	news   func() <-chan struct{}
	latest *pushCache
}

// Site serves the page.
type Site struct {
	parts     Parts
	routes    *http.ServeMux
	views     []*View
	templates templates
	// scripts are the paths of the games' scripts.
	scripts []string
	// gzipped has the assets that were asked for, by their paths.
	gzipped sync.Map
	// tunes is the JSON that sound.js reads.
	tunes  string
	done   recentKeys
	ticked doneChores
	// firstRevision is the one at which the box started.
	firstRevision int64
	// reading lets one request at a time read stored games, to bound the memory.
	reading *semaphore.Weighted
}

// New gives the page's handler.
func New(parts Parts) *Site {
	s := &Site{parts: parts, routes: http.NewServeMux(), templates: templates{games: parts.Games}, tunes: encodeTunes(parts.Tunes)}
	s.reading, s.firstRevision = semaphore.NewWeighted(1), parts.Table.Snapshot().Revision
	s.Show(View{Name: playView, Model: s.play, InBar: true, Live: true})
	s.Show(View{Name: logView, Model: s.log, InBar: true, Live: true})
	s.mountSetup()
	s.Show(View{Name: "help", Model: s.help})
	s.mountHistory()
	s.mountMending()
	s.mountBox()
	s.Show(View{Name: moreView, Model: s.more, InBar: true})
	for _, name := range parts.Table.Games().Names() {
		if extra, ok := parts.Games[name].(ExtraViews); ok {
			extra.Mount(s)
		}
	}
	s.mountBackup()
	s.mountWiFi()
	s.mountCheckup()
	s.Show(View{Name: "printout", Model: s.printout})
	s.Accept("moves", s.move)
	s.Accept("chores", s.tickOff)
	s.Accept("settings", s.set)
	s.routes.HandleFunc("POST /page/language", s.chooseLanguage)
	s.routes.HandleFunc("GET /page/events", s.serveEvents)
	s.mountAssets()
	s.mountNotFound()
	return s
}

const (
	// playView is the game in play, and the front page.
	playView = "play"
	moreView = "more"
)

// Tab names the tab that is marked while the view is open.
func (v *View) Tab() string {
	if v.InBar {
		return v.Name
	}
	return cmp.Or(v.Under, moreView)
}

// Path gives a view's address.
func (v *View) Path() string {
	if v.Name == playView {
		return "/"
	}
	return "/" + v.Name
}

// Show adds a view.
func (s *Site) Show(view View) {
	view.latest = &pushCache{}
	if view.Live {
		view.news = func() <-chan struct{} { return s.parts.Table.Snapshot().Stale() }
	}
	s.views = append(s.views, &view)
	pattern := "GET " + view.Path()
	if view.Name == playView {
		pattern += "{$}"
	}
	s.routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.serveView(w, r, &view) })
}

// Download adds a route that is not a view, such as a file.
func (s *Site) Download(path string, handler http.HandlerFunc) {
	s.routes.HandleFunc("GET "+path, handler)
}

// ServeHTTP implements [http.Handler].
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.routes.ServeHTTP(w, r) }
