package panel

import "souschef/hw"

// Tap gives a key to a panel that is not run.
func (p *Panel) Tap(key hw.Key) { p.take(hw.Event{Name: string(key), Action: hw.Tap, At: p.now}) }
