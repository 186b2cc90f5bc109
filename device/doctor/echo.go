package doctor

import (
	"context"
	"fmt"
	"slices"

	"souschef/hw"
)

// echoContacts prints each change of a key or a switch, until all have changed or the owner gives up.
func (d *dialogue) echoContacts(ctx context.Context) {
	d.heading("Press each key, and work each switch. Enter or Ctrl-C ends this.")
	if d.emulator != nil {
		d.printLine("To work an emulated one, type its name and Enter.")
	}
	d.showProgress("Press each key")
	for keepGoing := true; keepGoing && d.unseenCount() > 0; {
		select {
		case event, open := <-d.buttons.Events():
			if !open {
				// haltAll will report the cause. Untried contacts are not reported as faults.
				d.skip("contacts", "not all were tried, since a chip stopped answering")
				return
			}
			d.recordEvent(event)
		case line := <-d.typed:
			keepGoing = d.handleTyped(line)
		case <-ctx.Done():
			d.printLine("")
			keepGoing = false
		}
	}
	d.summarise()
}

func (d *dialogue) handleTyped(line string) (keepGoing bool) {
	if line == "" || d.emulator == nil {
		return false
	}
	if err := d.emulator.tap(line); err != nil {
		d.printLine(err.Error())
	}
	return true
}

func (d *dialogue) recordEvent(event hw.Event) {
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
	d.printLine(fmt.Sprintf("  %v %s", c, state))
	d.showProgress(c.Name + " " + state)
}

func (d *dialogue) unseenCount() (n int) {
	for _, c := range d.contacts {
		if unseen(c) {
			n++
		}
	}
	return n
}

// showProgress shows the latest change on the LCD. If the LCD fails, it is not used again,
// since the terminal is enough.
func (d *dialogue) showProgress(latest string) {
	if d.display == nil {
		return
	}
	if err := d.display.Show(hw.Frame{Rows: []string{latest, fmt.Sprintf("%d to go", d.unseenCount())}, Backlight: true}); err != nil {
		d.fault("lcd", err.Error(), fixLooseWire)
		d.display = nil
	}
}

func (d *dialogue) summarise() {
	if missing := listContacts(d.contacts, unseen); missing != "" {
		d.fault("contacts", "never seen: "+missing,
			"check both wires of each, and `wired_to` in the config file; a GPIO number is not a position on the header")
	} else {
		d.ok("contacts", fmt.Sprintf("all %d were seen", len(d.contacts)))
	}
	if closed := listContacts(d.contacts, closedAtStart); closed != "" {
		d.note("contacts", "closed from the start: "+closed)
	}
}
