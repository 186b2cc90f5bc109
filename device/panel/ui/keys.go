package ui

import (
	"time"

	"souschef/device/sound"
	"souschef/hw"
)

// DoubleTap is the time within which a second press is taken for an accident.
const DoubleTap = time.Second

// Respond calls a function from [Console.Finished], and then acts on the keys that
// were queued and on an event. The function may be nil, and the event zero.
func (c *Console) Respond(finished func(), event hw.Event) {
	c.responding = true
	defer func() { c.responding = false }()
	if finished != nil {
		finished()
	}
	press := event.Action == hw.Tap || event.Action == hw.Repeat || event.Action == hw.Hold
	if !c.options.Intercept(event) && press {
		c.queued = append(c.queued, event)
	}
	for len(c.queued) > 0 && !c.queuesKeys() {
		event, c.queued = c.queued[0], c.queued[1:]
		if key := c.interpret(event); key != "" && !c.alerting() && c.options.AcceptKey() {
			c.handle(key, event.Action)
		}
	}
}

func (c *Console) handle(key hw.Key, action hw.Action) {
	_, toasting := c.currentToast()
	hidden := toasting && !c.toasts.aboveEntry && !c.game.ClockRunning
	c.pressedAt, c.toasts = c.now, toasts{}
	if action != hw.Repeat {
		c.Acknowledge()
	}
	switch {
	case action == hw.Hold && key == hw.KeyOK:
		c.heldOK = true
		c.openHelp()
	case action == hw.Hold && len(c.stack) > 1:
		c.CloseAll()
	case action == hw.Hold:
		c.heldBack = true
		c.options.OpenMenu()
	case hidden && c.Commits(key):
		// The key only dismisses the toast, and must not act on the screen that it hid.
	default:
		c.SendKey(key)
	}
}

// SendKey presses a key on the top screen. A screen that has closed itself can pass its key on with it.
func (c *Console) SendKey(key hw.Key) {
	onStatus := len(c.stack) == 1
	if key == hw.KeyBack && onStatus && c.now.Sub(c.backedOutAt) < DoubleTap {
		c.backedOutAt = c.now // One press too many on the way out must not undo a move.
		return
	}
	c.midEntry, c.backedOutAt = c.midEntry || onStatus && c.game.Exists, time.Time{}
	c.TopScreen().Press(key)
	if key == hw.KeyBack && !onStatus {
		c.backedOutAt = c.now
	}
}

// Commits reports whether what a key does depends on what the top screen shows.
func (c *Console) Commits(key hw.Key) bool {
	_, optional := key.Position()
	_, inMenu := c.TopScreen().(*Menu)
	return key == hw.KeyOK || optional && inMenu
}

// Acknowledge clicks for a key, and ends any toast. Whoever intercepts a key may call it.
func (c *Console) Acknowledge() {
	c.EndToast()
	c.options.Signal(sound.Click)
}

// JustPressed reports whether a key was pressed at the current time.
func (c *Console) JustPressed() bool { return c.pressedAt.Equal(c.now) }

// HasOptionalKeys reports whether any of the optional keys can be pressed just now.
func (c *Console) HasOptionalKeys() bool {
	return c.options.OptionalKeys != nil && c.options.OptionalKeys()
}
