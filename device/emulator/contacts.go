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
	"souschef/hw/sim"
)

// longPress is safely past the time at which a key counts as held.
const longPress = 700 * time.Millisecond

// contacts work emulated keys and switches. They stand between the real
// debouncer and the panel, so that they can tell when the panel has taken a move.
type contacts struct {
	lines    *sim.Contacts
	buttons  *gpio.Buttons
	names    []string
	keys     map[string]*contact
	switches map[string]*contact

	// events is unbuffered. The panel draws before it takes another event, so
	// once it has taken one, all before it have been acted on.
	events chan hw.Event
	// started is closed once the panel has heard how the switches stood at first.
	started   chan struct{}
	halted    chan struct{}
	forwarder sync.WaitGroup
}

type contact struct {
	line int
	// busy is full while a press, or a switch's move, has yet to be taken.
	busy, down, up chan struct{}
	// closed is kept for switches only.
	closed atomic.Bool
}

// newContacts starts with the named switches closed.
func newContacts(inputs []gpio.Input, closed []string) (*contacts, error) {
	c := &contacts{
		keys: map[string]*contact{}, switches: map[string]*contact{},
		events: make(chan hw.Event), started: make(chan struct{}), halted: make(chan struct{}),
	}
	for _, input := range inputs {
		ct := &contact{line: input.Line, busy: make(chan struct{}, 1), down: make(chan struct{}, 1), up: make(chan struct{}, 1)}
		if input.Kind == gpio.Switch {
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

// forward begins with the Downs of the switches that were closed at the start,
// for which nobody waits.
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

func (c *contacts) deliver(event hw.Event) (taken bool) {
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

// push closes a key for a time. It cannot be cancelled, or the key would stay down.
func (c *contacts) push(name string, length time.Duration) error {
	key, exists := c.keys[name]
	if !exists {
		return fmt.Errorf("there is no key %q", name)
	}
	key.busy <- struct{}{}
	defer func() { <-key.busy }()
	if err := c.move(c.lines.Press, key.line, key.down); err != nil {
		return err
	}
	time.Sleep(length)
	return c.move(c.lines.Release, key.line, key.up)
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
		return c.move(c.lines.Press, ct.line, ct.down)
	}
	return c.move(c.lines.Release, ct.line, ct.up)
}

func (c *contacts) switchUnder(space string) (*contact, error) {
	ct, fitted := c.switches[space]
	if !fitted {
		return nil, fmt.Errorf("there is no switch under %q", space)
	}
	return ct, nil
}

func (c *contacts) move(change func(line int) error, line int, taken <-chan struct{}) error {
	if err := change(line); err != nil {
		return err
	}
	select {
	case <-taken:
		return nil
	case <-c.halted:
		return table.ErrStopped
	}
}

// waitForPanel waits until the panel has drawn the table as it is. An empty event makes
// it look, and it takes a second one only after drawing what it saw.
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
