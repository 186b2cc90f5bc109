package box

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"souschef/device/internal/table"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/sim"
)

// longPress is safely past the time at which a key counts as held.
const longPress = 700 * time.Millisecond

// fingers work emulated keys and switches. They stand between the real
// debouncer and the panel, so that they can tell when the panel has taken a move.
type fingers struct {
	contacts *sim.Contacts
	buttons  *gpio.Buttons
	names    []string
	keys     map[string]*finger
	switches map[string]*finger

	// events is unbuffered. The panel draws before it takes another event, so
	// once it has taken one, all before it have been acted on.
	events chan hw.Event
	// started is closed once the panel has heard how the switches stood at first.
	started   chan struct{}
	halted    chan struct{}
	forwarder sync.WaitGroup
}

type finger struct {
	line int
	// busy is full while a press, or a switch's move, has yet to be taken.
	busy, down, up chan struct{}
	// closed is kept for switches only.
	closed atomic.Bool
}

// newFingers starts with the named switches closed.
func newFingers(inputs []gpio.Input, closed []string) (*fingers, error) {
	f := &fingers{
		keys: map[string]*finger{}, switches: map[string]*finger{},
		events: make(chan hw.Event), started: make(chan struct{}), halted: make(chan struct{}),
	}
	for _, input := range inputs {
		contact := &finger{line: input.Line, busy: make(chan struct{}, 1), down: make(chan struct{}, 1), up: make(chan struct{}, 1)}
		if input.Kind == gpio.Switch {
			f.switches[input.Name] = contact
		} else {
			f.keys[input.Name], f.names = contact, append(f.names, input.Name)
		}
	}
	var options sim.ContactOptions
	for _, space := range closed {
		contact, err := f.switchUnder(space)
		if err != nil {
			return nil, err
		}
		if !contact.closed.Swap(true) {
			options.Closed = append(options.Closed, contact.line)
		}
	}
	f.contacts = sim.NewContacts(inputs, options)
	var err error
	if f.buttons, err = gpio.NewButtons(f.contacts, inputs); err != nil {
		return nil, err
	}
	f.forwarder.Go(func() { f.forward(len(options.Closed)) })
	return f, nil
}

// forward begins with the Downs of the switches that were closed at the start,
// for which no finger waits.
func (f *fingers) forward(closedAtStart int) {
	for range closedAtStart {
		if !f.hand(<-f.buttons.Events()) {
			return
		}
	}
	close(f.started)
	for event := range f.buttons.Events() {
		if !f.hand(event) {
			return
		}
		switch contact := cmp.Or(f.keys[event.Name], f.switches[event.Name]); event.Action {
		case hw.Down:
			contact.down <- struct{}{}
		case hw.Up:
			contact.up <- struct{}{}
		default:
		}
	}
}

func (f *fingers) hand(event hw.Event) (taken bool) {
	select {
	case f.events <- event:
		return true
	case <-f.halted:
		return false
	}
}

// Events implements [hw.Buttons].
func (f *fingers) Events() <-chan hw.Event { return f.events }

// Halt implements [hw.Buttons].
func (f *fingers) Halt() error {
	close(f.halted)
	err := f.buttons.Halt()
	f.forwarder.Wait()
	return err
}

// push closes a key for so long. It is never given up half-way, or the key would stay down.
func (f *fingers) push(name string, length time.Duration) error {
	key, exists := f.keys[name]
	if !exists {
		return fmt.Errorf("there is no key %q", name)
	}
	key.busy <- struct{}{}
	defer func() { <-key.busy }()
	if err := f.move(f.contacts.Press, key.line, key.down); err != nil {
		return err
	}
	time.Sleep(length)
	return f.move(f.contacts.Release, key.line, key.up)
}

// set closes or opens a switch, unless it stands so already.
func (f *fingers) set(space string, closed bool) error {
	contact, err := f.switchUnder(space)
	if err != nil {
		return err
	}
	contact.busy <- struct{}{}
	defer func() { <-contact.busy }()
	switch {
	case contact.closed.Swap(closed) == closed:
		return nil
	case closed:
		return f.move(f.contacts.Press, contact.line, contact.down)
	}
	return f.move(f.contacts.Release, contact.line, contact.up)
}

func (f *fingers) switchUnder(space string) (*finger, error) {
	contact, fitted := f.switches[space]
	if !fitted {
		return nil, fmt.Errorf("there is no switch under %q", space)
	}
	return contact, nil
}

func (f *fingers) move(contact func(line int) error, line int, taken <-chan struct{}) error {
	if err := contact(line); err != nil {
		return err
	}
	select {
	case <-taken:
		return nil
	case <-f.halted:
		return table.ErrStopped
	}
}

// rest waits until the panel has drawn the table as it is. An empty event makes
// it look, and it takes a second one only after drawing what it saw.
func (f *fingers) rest(ctx context.Context) error {
	select {
	case <-f.started:
	case <-f.halted:
		return table.ErrStopped
	case <-ctx.Done():
		return ctx.Err()
	}
	for range 2 {
		select {
		case f.events <- hw.Event{}:
		case <-f.halted:
			return table.ErrStopped
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
