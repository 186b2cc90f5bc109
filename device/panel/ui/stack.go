package ui

import (
	"slices"

	"souschef/device/panel/lcd"
	"souschef/hw"
)

// Screen is something that a console shows. All its methods run on the console's
// goroutine, and must not wait for the disk: see [Console.Await].
type Screen interface {
	Draw() lcd.Page
	Press(hw.Key)
	// Help is called for a held OK. Its first text explains what the screen shows,
	// and the others what its keys do. Each starts on a new row.
	Help() []string
}

// Reset closes every screen and toast, and sets the status screen, which stays at the bottom.
func (c *Console) Reset(status Screen) {
	c.stack, c.toasts, c.midEntry = []Screen{status}, toasts{}, false
}

// StatusScreen returns the screen at the bottom.
func (c *Console) StatusScreen() Screen { return c.stack[0] }

// TopScreen returns the screen that gets the keys.
func (c *Console) TopScreen() Screen { return c.stack[len(c.stack)-1] }

// IsOpen reports whether a screen is open, on top or beneath others.
func (c *Console) IsOpen(s Screen) bool { return slices.Contains(c.stack, s) }

// Open puts a screen on top.
func (c *Console) Open(s Screen) { c.stack = append(c.stack, s) }

// Close closes the top screen, unless that is the status screen.
func (c *Console) Close() { c.stack = c.stack[:max(len(c.stack)-1, 1)] }

// CloseFrom closes a screen and all above it, if it is open.
func (c *Console) CloseFrom(s Screen) {
	if at := slices.Index(c.stack, s); at > 0 {
		c.stack = c.stack[:at]
	}
}

// CloseAll returns to the status screen.
func (c *Console) CloseAll() { c.stack = c.stack[:1] }

// CloseAllFor returns to the status screen and runs an action. If that fails, the screens are opened again.
func (c *Console) CloseAllFor(action func() bool) (ok bool) {
	open := slices.Clone(c.stack)
	c.CloseAll()
	if ok = action(); !ok {
		c.stack = open
	}
	return ok
}

// Bookmark returns a function that closes every screen opened from now on.
func (c *Console) Bookmark() func() {
	depth := len(c.stack)
	return func() { c.stack = c.stack[:min(depth, len(c.stack))] }
}
