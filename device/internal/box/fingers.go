package box

import (
	"context"
	"fmt"
	"sync"
	"time"

	"souschef/device/internal/table"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/sim"
)

// longPress is safely past the time at which a key counts as held.
const longPress = 700 * time.Millisecond

// fingers press emulated keys. They stand between the real debouncer and the
// panel, so that they can tell when the panel has taken a press.
type fingers struct {
	contacts *sim.Contacts
	buttons  *gpio.Buttons
	names    []string
	keys     map[string]*finger

	// events is unbuffered. The panel draws before it takes another event, so
	// once it has taken one, all before it have been acted on.
	events    chan hw.Event
	halted    chan struct{}
	forwarder sync.WaitGroup
}

type finger struct {
	line int
	// busy is full from a key's closing until its opening has been taken.
	busy, down, up chan struct{}
}

func newFingers(inputs []gpio.Input) (*fingers, error) {
	f := &fingers{
		contacts: sim.NewContacts(inputs, sim.ContactOptions{}),
		keys:     map[string]*finger{}, events: make(chan hw.Event), halted: make(chan struct{}),
	}
	for _, input := range inputs {
		f.names = append(f.names, input.Name)
		f.keys[input.Name] = &finger{line: input.Line, busy: make(chan struct{}, 1), down: make(chan struct{}, 1), up: make(chan struct{}, 1)}
	}
	var err error
	if f.buttons, err = gpio.NewButtons(f.contacts, inputs); err != nil {
		return nil, err
	}
	f.forwarder.Go(f.forward)
	return f, nil
}

func (f *fingers) forward() {
	for event := range f.buttons.Events() {
		select {
		case f.events <- event:
		case <-f.halted:
			return
		}
		switch key := f.keys[event.Name]; event.Action {
		case hw.Down:
			key.down <- struct{}{}
		case hw.Up:
			key.up <- struct{}{}
		default:
		}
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
