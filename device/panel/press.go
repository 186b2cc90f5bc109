package panel

import (
	"time"

	"souschef/hw"
)

// take acts on an event, which may be none, and on the keys that were held before it.
func (p *Panel) take(event hw.Event) {
	press := event.Action == hw.Tap || event.Action == hw.Repeat || event.Action == hw.Hold
	if !p.sensed(event) && !p.wakesBacklight(event) && press {
		p.keys = append(p.keys, event)
	}
	for len(p.keys) > 0 && !p.holdsKeys() {
		event, p.keys = p.keys[0], p.keys[1:]
		if event.Name = string(p.interpret(event)); event.Name != "" {
			p.handle(event)
		}
	}
}

func (p *Panel) handle(event hw.Event) {
	if p.ringing() || p.SwitchingOff() {
		return
	}
	p.parts.Table.Attend(p.now)
	_, toasting := p.currentToast()
	hidden := toasting && !p.toasts.aboveEntry && !p.snapshot.Clock.Running
	p.pressed, p.toasts = p.now, toasts{}
	if event.Action != hw.Repeat {
		p.Acknowledge()
	}
	switch key := hw.Key(event.Name); {
	case event.Action == hw.Hold && key == hw.KeyOK:
		p.heldOK = true
		p.openHelp()
	case event.Action == hw.Hold && len(p.stack) > 1:
		p.CloseAll()
	case event.Action == hw.Hold:
		p.heldBack = true
		p.openMenu()
	case hidden && p.commits(key):
		// The key only dismisses the toast, and must not act on the screen that it hid.
	default:
		p.press(key)
	}
}

func (p *Panel) press(key hw.Key) {
	onStatus := len(p.stack) == 1
	if key == hw.KeyBack && onStatus && p.now.Sub(p.backedOut) < doubleTap {
		p.backedOut = p.now // One press too many on the way out must not undo a move.
		return
	}
	p.midEntry, p.backedOut = p.midEntry || onStatus, time.Time{}
	p.top().Press(key)
	if key == hw.KeyBack && !onStatus {
		p.backedOut = p.now
	}
}

// commits reports whether what a key does depends on what the top screen shows.
func (p *Panel) commits(key hw.Key) bool {
	_, optional := key.Position()
	_, inMenu := p.top().(*Menu)
	return key == hw.KeyOK || optional && inMenu
}
