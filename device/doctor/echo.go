package doctor

import (
	"context"
	"fmt"
	"slices"

	"souschef/hw"
)

// echo shows each move of a contact, until all have moved or the owner gives up.
func (d *dialogue) echo(ctx context.Context) {
	d.heading("Press each key, and work each switch. Enter or Ctrl-C ends this.")
	if d.emulator != nil {
		d.say("To work an emulated one, type its name and Enter.")
	}
	d.showProgress("Press each key")
	for going := true; going && d.left() > 0; {
		select {
		case event, open := <-d.buttons.Events():
			if !open {
				// Halting them gives the cause. Untried contacts are not reported as faults.
				d.skip("contacts", "not all were tried, since a chip stopped answering")
				return
			}
			d.take(event)
		case line := <-d.typed:
			going = d.handleTyped(line)
		case <-ctx.Done():
			d.say("")
			going = false
		}
	}
	d.summarise()
}

func (d *dialogue) handleTyped(line string) (going bool) {
	if line == "" || d.emulator == nil {
		return false
	}
	if err := d.emulator.tap(line); err != nil {
		d.say(err.Error())
	}
	return true
}

func (d *dialogue) take(event hw.Event) {
	c := d.contacts[slices.IndexFunc(d.contacts, func(c *contact) bool { return c.Name == event.Name })]
	closed := event.Action == hw.Down
	if closed == c.closed {
		return // This is its state at the start, not a change.
	}
	c.closed, c.seen = closed, true
	state := "open"
	if closed {
		state = "closed"
	}
	d.say(fmt.Sprintf("  %v %s", c, state))
	d.showProgress(c.Name + " " + state)
}

func (d *dialogue) left() (n int) {
	for _, c := range d.contacts {
		if unseen(c) {
			n++
		}
	}
	return n
}

// showProgress gives up on an LCD that fails, since the terminal will do.
func (d *dialogue) showProgress(latest string) {
	if d.display == nil {
		return
	}
	if err := d.display.Show(hw.Frame{Rows: []string{latest, fmt.Sprintf("%d to go", d.left())}, Backlight: true}); err != nil {
		d.fault("lcd", err.Error(), fixLooseWire)
		d.display = nil
	}
}

func (d *dialogue) summarise() {
	if missing := list(d.contacts, unseen); missing != "" {
		d.fault("contacts", "never seen: "+missing,
			"check both wires of each, and `wired_to` in the config file; a GPIO number is not a position on the header")
	} else {
		d.ok("contacts", fmt.Sprintf("all %d were seen", len(d.contacts)))
	}
	if closed := list(d.contacts, closedAtStart); closed != "" {
		d.note("contacts", "closed from the start: "+closed)
	}
}
