// Package panel is the front of the box: keys in, character frames out.
//
// At the bottom lies a status screen, which belongs to the game in play. Menus,
// forms and pagers open on top of it, and are the same for every game: they are
// fed by the moves that the rules offer. No screen does a sum or judges a move.
package panel

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"souschef/device/checkup"
	"souschef/device/history"
	"souschef/device/panel/lcd"
	"souschef/device/store/pairing"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/device/wifi"
	"souschef/game"
	"souschef/hw"
)

// bellGuard is how long keys do nothing after the bell, while hands are still flying.
const bellGuard = 2 * time.Second

// Screen is something that the panel shows. All its methods run on the panel's
// goroutine, and must not wait for the disk. While one runs, the snapshot changes
// only by its own moves.
type Screen interface {
	Draw() lcd.Page
	Press(hw.Key)
	// Help is for a held OK. Its first text explains what the screen shows, and the
	// others what its keys do. Each starts on a new row.
	Help() []string
}

// Game is one game's own screens.
type Game interface {
	// Stage names the part of the game that a view is in. When it changes, all
	// that is open is closed, and Status is asked again.
	Stage(view any) string
	// Status gives the bottom screen for the present stage.
	Status(*Panel) Screen
	// Menu gives the game's own part of the menu.
	Menu(*Panel) []Item
	// Announces reports whether a notice needs a message of its own, because
	// the status screen does not show it.
	Announces(game.Notice) bool
}

// Parts are what a panel works with.
type Parts struct {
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
type Panel struct {
	parts Parts
	size  lcd.Size

	now      time.Time
	snapshot *table.Snapshot
	stage    string
	// stack has the status screen first, and is never empty.
	stack   []Screen
	sensors []Sensor
	power   power
	wifi    wireless
	toasts  toasts
	bell    time.Time
	pressed time.Time
	// backedOut is the last press in a run of back that closed a screen.
	backedOut time.Time
	// byKey is set while the panel acts on a key, or on the work that one began.
	byKey bool
	// midEntry is set from a key until the next move from the keys, or the next stage.
	midEntry bool
	// heldOK and heldBack tell which of those the players have found.
	heldOK, heldBack bool
	unasked          unasked
	// nextUnaskedCode is when a phone may next bring up the pairing code.
	nextUnaskedCode time.Time
	// wake is when the page that was drawn last goes out of date, or zero.
	wake time.Time
	// drawn is that page.
	drawn lcd.Page
	// keys have yet to reach a screen.
	keys []hw.Event
	// waits are those whose work has not finished, whether or not they are open.
	waits    []*wait
	finished chan *wait

	pings, flushes, stopped chan struct{}
}

// New gives a panel that shows the table as it is.
func New(parts Parts) *Panel {
	p := &Panel{
		parts: parts, size: parts.Painter.Size(), now: time.Now(), snapshot: parts.Table.Snapshot(),
		finished: make(chan *wait), pings: make(chan struct{}), flushes: make(chan struct{}), stopped: make(chan struct{}),
	}
	p.pressed, p.power.active = p.now, p.now
	p.addSensors()
	p.enterStage()
	if parts.WiFi != nil {
		p.wifi.changed = parts.WiFi.Changed()
	}
	if len(parts.Findings) > 0 {
		p.readFindings(parts.Findings)
	}
	return p
}

// Run acts on each event and posts the frame that follows before it takes the
// next. It ends with ctx, or with the events.
func (p *Panel) Run(ctx context.Context, events <-chan hw.Event) {
	defer p.endWaits()
	defer close(p.stopped)
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for {
		p.wake = time.Time{}
		p.advanceSensors()
		p.showUnasked()
		p.draw()
		p.cancelClosedWaits()
		alarm.Stop()
		if !p.wake.IsZero() {
			alarm.Reset(time.Until(p.wake))
		}
		flushes := p.flushes
		if len(p.waits) > 0 {
			flushes = nil
		}
		var event hw.Event
		var finished *wait
		var phoneEvent pairing.Event
		select {
		case next, open := <-events:
			if !open {
				return
			}
			event = next
		case <-p.snapshot.Stale():
		case phoneEvent = <-p.parts.Phones.Events():
			p.power.active = time.Now()
		case <-p.wifi.changed:
		case finished = <-p.finished:
		case <-p.pings:
		case <-flushes:
		case <-alarm.C:
		case <-ctx.Done():
			return
		}
		p.now = time.Now()
		p.observe(p.parts.Table.Snapshot())
		p.byKey = true
		if finished != nil {
			p.finish(finished)
		}
		p.take(event)
		p.byKey = false
		p.handlePhones(phoneEvent)
		p.handleWiFi()
		if waiting, ok := p.top().(*countIn); ok {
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
	p.snapshot = later
	if p.snapshot.Revision != seen.Revision {
		p.power.active = p.now
		p.midEntry = p.midEntry && !p.byKey
	}
	if p.snapshot.Began != seen.Began {
		p.unasked.chores = nil
	}
	news := p.snapshot.Since(seen.Revision)
	switch {
	case p.snapshot.Began != seen.Began || p.currentStage() != p.stage:
		p.enterStage()
	case slices.ContainsFunc(news, changesThePast):
		p.followMending()
	}
	for _, entry := range news {
		p.announce(entry)
	}
}

func (p *Panel) currentStage() string {
	if p.snapshot.State == nil {
		return ""
	}
	return p.game().Stage(p.snapshot.View)
}

func (p *Panel) enterStage() {
	p.stage, p.toasts, p.midEntry = p.currentStage(), toasts{}, false
	if p.snapshot.State == nil {
		p.stack = []Screen{p.gameMenu(func() {})}
		return
	}
	p.stack = []Screen{p.game().Status(p)}
}

func (p *Panel) draw() {
	page, leaving := p.shutdownPage()
	switch toast, showing := p.currentToast(); {
	case leaving:
	case p.ringing():
		p.RedrawAt(p.bell.Add(bellGuard))
		page = lcd.Rows(p.Say("bell"))
	case showing && p.toasts.aboveEntry:
		page = p.aboveEntry(toast)
	case showing:
		page = p.withClock(toast)
	case len(p.stack) > 1:
		page = p.withClock(p.makeRoomForClock(p.top().Draw()))
	default:
		page = p.withTips(p.top().Draw())
	}
	if p.drawn = page; !leaving { // The daemon may end at any moment, so the last page must not alternate.
		page = p.withSavingState(page)
	}
	p.parts.Painter.Post(hw.Frame{Rows: p.size.Layout(p.splitLongRows(page)), Backlight: p.lit()})
}

func (p *Panel) ringing() bool { return !p.bell.IsZero() && p.now.Sub(p.bell) < bellGuard }

func (p *Panel) game() Game { return p.parts.Games[p.snapshot.Game()] }

func (p *Panel) top() Screen { return p.stack[len(p.stack)-1] }

// Open puts a screen on top.
func (p *Panel) Open(s Screen) { p.stack = append(p.stack, s) }

// Close closes the top screen, unless that is the status screen.
func (p *Panel) Close() { p.stack = p.stack[:max(len(p.stack)-1, 1)] }

// CloseAll returns to the status screen.
func (p *Panel) CloseAll() { p.stack = p.stack[:1] }

// Snapshot gives the table as the panel shows it.
func (p *Panel) Snapshot() *table.Snapshot { return p.snapshot }

// Now gives the moment of the key or the frame at hand.
func (p *Panel) Now() time.Time { return p.now }

// Settings gives the owner's choices.
func (p *Panel) Settings() *settings.Settings { return p.parts.Settings }

// Size gives the size of the display.
func (p *Panel) Size() lcd.Size { return p.size }

// Words gives the messages for the game in play.
func (p *Panel) Words() text.Printer {
	return p.language().LCD().In(p.snapshot.Game()).Among(p.snapshot.Players)
}

// Say is short for Words().Say.
func (p *Panel) Say(id string, namesAndValues ...any) string {
	return p.Words().Say(id, namesAndValues...)
}
