package emulator

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"souschef/device/table"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/keypress"
	"souschef/hw/sim"
)

// longPress is safely past the time at which a key counts as held.
const longPress = 700 * time.Millisecond

// contacts operates the emulated keys and switches. It forwards events from the real debouncer
// to the panel, so that it can tell when the panel has received each one.
type contacts struct {
	lines    *sim.Contacts
	buttons  *gpio.Buttons
	names    []string
	keys     map[string]*contact
	switches map[string]*contact

	// events is unbuffered. The panel draws before it receives the next event, so once it has
	// received one, it has handled all the earlier ones.
	events chan hw.Event
	// started is closed once the panel has received the initial state of the switches.
	started   chan struct{}
	halted    chan struct{}
	forwarder sync.WaitGroup
}

type contact struct {
	line int
	// busy is held until the panel has received a whole press, or a change of a switch. down
	// and up signal that it has received that event.
	busy, down, up chan struct{}
	// closed is kept for switches only.
	closed atomic.Bool
}

// newContacts returns contacts for the inputs, with the named switches closed.
func newContacts(inputs []gpio.Input, closed []string) (*contacts, error) {
	c := &contacts{
		keys: map[string]*contact{}, switches: map[string]*contact{},
		events: make(chan hw.Event), started: make(chan struct{}), halted: make(chan struct{}),
	}
	for _, input := range inputs {
		ct := &contact{line: input.Line, busy: make(chan struct{}, 1), down: make(chan struct{}, 1), up: make(chan struct{}, 1)}
		if input.Kind == keypress.Switch {
			c.switches[input.Name] = ct
		} else {
			c.keys[input.Name], c.names = ct, append(c.names, input.Name)
		}
	}
	var options sim.ContactOptions
	for _, space := range closed {
		ct, err := c.switchUnder(space)
		if err != nil {
			return nil, err
		}
		if !ct.closed.Swap(true) {
			options.Closed = append(options.Closed, ct.line)
		}
	}
	c.lines = sim.NewContacts(inputs, options)
	var err error
	if c.buttons, err = gpio.NewButtons(c.lines, inputs); err != nil {
		return nil, err
	}
	c.forwarder.Go(func() { c.forward(len(options.Closed)) })
	return c, nil
}

// forward passes the debouncer's events to the panel. The first ones are the Down events of the
// switches that were closed at the start, which no caller waits for.
func (c *contacts) forward(closedAtStart int) {
	for range closedAtStart {
		if !c.deliver(<-c.buttons.Events()) {
			return
		}
	}
	close(c.started)
	for event := range c.buttons.Events() {
		if !c.deliver(event) {
			return
		}
		switch ct := cmp.Or(c.keys[event.Name], c.switches[event.Name]); event.Action {
		case hw.Down:
			ct.down <- struct{}{}
		case hw.Up:
			ct.up <- struct{}{}
		default:
		}
	}
}

func (c *contacts) deliver(event hw.Event) (received bool) {
	select {
	case c.events <- event:
		return true
	case <-c.halted:
		return false
	}
}

// Events implements [hw.Buttons].
func (c *contacts) Events() <-chan hw.Event { return c.events }

// Halt implements [hw.Buttons].
func (c *contacts) Halt() error {
	close(c.halted)
	err := c.buttons.Halt()
	c.forwarder.Wait()
	return err
}

// push holds a key down for a time. It cannot be cancelled, since the key would then stay down.
func (c *contacts) push(name string, length time.Duration) error {
	key, exists := c.keys[name]
	if !exists {
		return fmt.Errorf("there is no key %q", name)
	}
	key.busy <- struct{}{}
	defer func() { <-key.busy }()
	if err := c.changeLine(c.lines.Press, key.line, key.down); err != nil {
		return err
	}
	time.Sleep(length)
	return c.changeLine(c.lines.Release, key.line, key.up)
}

// set closes or opens a switch, unless it is already in that state.
func (c *contacts) set(space string, closed bool) error {
	ct, err := c.switchUnder(space)
	if err != nil {
		return err
	}
	ct.busy <- struct{}{}
	defer func() { <-ct.busy }()
	switch {
	case ct.closed.Swap(closed) == closed:
		return nil
	case closed:
		return c.changeLine(c.lines.Press, ct.line, ct.down)
	}
	return c.changeLine(c.lines.Release, ct.line, ct.up)
}

func (c *contacts) switchUnder(space string) (*contact, error) {
	ct, fitted := c.switches[space]
	if !fitted {
		return nil, fmt.Errorf("there is no switch under %q", space)
	}
	return ct, nil
}

// changeLine presses or releases a line, and waits until the panel has received the event.
func (c *contacts) changeLine(change func(line int) error, line int, received <-chan struct{}) error {
	if err := change(line); err != nil {
		return err
	}
	select {
	case <-received:
		return nil
	case <-c.halted:
		return table.ErrStopped
	}
}

// waitForPanel waits until the panel has drawn the table's current state. It sends two empty
// events: the first makes the panel read the table, and the panel receives the second only
// after drawing.
func (c *contacts) waitForPanel(ctx context.Context) error {
	select {
	case <-c.started:
	case <-c.halted:
		return table.ErrStopped
	case <-ctx.Done():
		return ctx.Err()
	}
	for range 2 {
		select {
		case c.events <- hw.Event{}:
		case <-c.halted:
			return table.ErrStopped
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
