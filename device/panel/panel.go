// Package panel is the front of the box: keys in, character frames out.
//
// It has the features that are the same for every game, such as the menu, set-up
// and corrections, and builds them from the toolkit in package ui. The status
// screen belongs to the game in play. Menus and forms are fed by the moves that
// the rules offer, so no screen does a sum or judges a move.
package panel

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"souschef/device/app"
	"souschef/device/checkup"
	"souschef/device/history"
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/store/pairing"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/device/wifi"
	"souschef/game"
	"souschef/hw"
)

// Game is one game's own screens.
type Game interface {
	// Stage names the part of the game that a view is in. When it changes, all
	// that is open is closed, and Status is asked again.
	Stage(view any) string
	// Status gives the bottom screen for the present stage.
	Status(*Panel) ui.Screen
	// Menu gives the game's own part of the menu.
	Menu(*Panel) []ui.Item
	// Announces reports whether a notice needs a message of its own, because
	// the status screen does not show it.
	Announces(game.Notice) bool
}

// Options are what a panel works with.
type Options struct {
	App      *app.App
	Table    *table.Table
	Settings *settings.Settings
	Phones   *pairing.Phones
	History  *history.Store
	Checkup  *checkup.Checkup
	Messages *text.Catalog
	Painter  *lcd.Painter
	// Signal is told of the panel's own sounds. It must not block.
	Signal func(game.Cue)
	// SettingsMenu lists the settings that the menu offers, in order.
	SettingsMenu []settings.Switch
	// Games holds the screens of each game, by its name.
	Games map[string]Game
	// Switches names the contacts that are not keys.
	Switches []string
	// OptionalKeys reports whether any of the optional keys can be pressed just now. Nil means never.
	OptionalKeys func() bool
	// Katakana is set if the display has those letters.
	Katakana bool
	// WiFi is nil in a box that leaves the networks alone.
	WiFi *wifi.Manager
	// SwitchOff, if set, puts an item in the menu that calls it.
	SwitchOff func() error
	// Findings are shown first.
	Findings []checkup.Finding
	Log      *slog.Logger
}

// Panel runs the screens. Only they may call its methods, apart from Run, Ping and Flush.
// While a screen's method runs, the snapshot changes only by its own moves.
type Panel struct {
	*ui.Console
	options Options

	snapshot *table.Snapshot
	stage    string
	sensors  []Sensor
	power    power
	wifi     wireless
	unasked  unasked
	// nextUnaskedCode is when a phone may next bring up the pairing code.
	nextUnaskedCode time.Time

	pings, flushes, stopped chan struct{}
}

// New returns a panel that shows the table as it is.
func New(options Options) *Panel {
	p := &Panel{options: options, pings: make(chan struct{}), flushes: make(chan struct{}), stopped: make(chan struct{})}
	p.Console = ui.New(ui.Options{
		Size: options.Painter.Size(), Words: p.words, Signal: options.Signal, OptionalKeys: options.OptionalKeys,
		Undo: p.Undo, OpenMenu: p.openMenu, OpenRules: p.openRules, Tips: p.withTips,
		Intercept: func(event hw.Event) bool { return p.sensed(event) || p.wakesBacklight(event) },
		AcceptKey: p.acceptKey,
	})
	p.power.active = p.Now()
	p.setSnapshot(options.Table.Snapshot())
	p.addSensors()
	p.enterStage()
	if options.WiFi != nil {
		p.wifi.changed = options.WiFi.Changed()
	}
	if len(options.Findings) > 0 {
		p.readFindings(options.Findings)
	}
	return p
}

// Run acts on each event and posts the frame that follows before it takes the
// next. It ends with ctx, or with the events.
func (p *Panel) Run(ctx context.Context, events <-chan hw.Event) {
	defer p.StopWork()
	defer close(p.stopped)
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for {
		p.BeginFrame()
		p.advanceSensors()
		p.showUnasked()
		p.draw()
		alarm.Stop()
		if next := p.EndFrame(); !next.IsZero() {
			alarm.Reset(time.Until(next))
		}
		flushes := p.flushes
		if p.Working() {
			flushes = nil
		}
		var event hw.Event
		var finished func()
		var phoneEvent pairing.Event
		select {
		case next, open := <-events:
			if !open {
				return
			}
			event = next
		case <-p.snapshot.Stale():
		case phoneEvent = <-p.options.Phones.Events():
			p.power.active = time.Now()
		case <-p.wifi.changed:
		case finished = <-p.Finished():
		case <-p.pings:
		case <-flushes:
		case <-alarm.C:
		case <-ctx.Done():
			return
		}
		p.SetNow(time.Now())
		p.observe(p.options.Table.Snapshot())
		p.Respond(finished, event)
		p.handlePhones(phoneEvent)
		p.handleWiFi()
		if waiting, ok := p.TopScreen().(*countIn); ok {
			waiting.advance()
		}
	}
}

// Ping waits for the panel's next loop, and reports whether it still
// runs. A stalled disk does not delay it.
func (p *Panel) Ping() bool {
	select {
	case p.pings <- struct{}{}:
		return true
	case <-p.stopped:
		return false
	}
}

// Flush waits until all work that keys have begun is finished, and its frame posted.
func (p *Panel) Flush(ctx context.Context) error {
	select {
	case p.flushes <- struct{}{}:
		return nil
	case <-p.stopped:
		return table.ErrStopped
	case <-ctx.Done():
		return ctx.Err()
	}
}

// observe moves on to a later snapshot, and closes the screens of a stage that is gone.
func (p *Panel) observe(later *table.Snapshot) {
	seen := p.snapshot
	p.setSnapshot(later)
	if p.snapshot.Revision != seen.Revision {
		p.power.active = p.Now()
	}
	if p.snapshot.Began != seen.Began {
		p.unasked.chores = nil
	}
	news := p.snapshot.Since(seen.Revision)
	switch {
	case p.snapshot.Began != seen.Began || p.currentStage() != p.stage:
		p.enterStage()
	case slices.ContainsFunc(news, changesThePast):
		p.followCorrection()
	}
	for _, entry := range news {
		p.announce(entry)
	}
}

func (p *Panel) setSnapshot(s *table.Snapshot) {
	p.snapshot = s
	shown := ui.Game{Exists: s.State != nil, Revision: s.Revision, ClockRunning: s.Clock.Running, TimeLeft: s.Clock.Left}
	if len(s.News) > 0 {
		shown.MovedAt = s.News[len(s.News)-1].At
	}
	p.SetGame(shown)
}

func (p *Panel) currentStage() string {
	if p.snapshot.State == nil {
		return ""
	}
	return p.game().Stage(p.snapshot.View)
}

func (p *Panel) enterStage() {
	p.stage = p.currentStage()
	if p.snapshot.State == nil {
		p.Reset(p.gameMenu(func() {}))
		return
	}
	p.Reset(p.game().Status(p))
}

func (p *Panel) draw() {
	page, leaving := p.shutdownPage()
	if !leaving { // The daemon may end at any moment, so the last page must not alternate.
		page = p.withSavingState(p.CurrentPage())
	}
	p.options.Painter.Post(hw.Frame{Rows: p.Layout(page), Backlight: p.lit()})
}

// acceptKey drops keys while the box switches off. Otherwise it tells the table that somebody is there.
func (p *Panel) acceptKey() bool {
	if p.SwitchingOff() {
		return false
	}
	p.options.Table.Attend(p.Now())
	return true
}

func (p *Panel) game() Game { return p.options.Games[p.snapshot.Game()] }

// Snapshot gives the table as the panel shows it.
func (p *Panel) Snapshot() *table.Snapshot { return p.snapshot }

// Settings gives the owner's choices.
func (p *Panel) Settings() *settings.Settings { return p.options.Settings }

// words returns the messages for the game in play.
func (p *Panel) words() text.Printer {
	return p.language().LCD().ForGame(p.snapshot.Game()).WithPlayers(p.snapshot.Players)
}

// Cards returns the owner's remembered cards.
func (p *Panel) Cards() app.Cards { return p.options.App.Cards }
