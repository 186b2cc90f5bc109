package gpio

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"souschef/hw"
	"souschef/hw/keypress"
)

const (
	// maxInputs is how many levels [Lines] can report.
	maxInputs = 64
	// eventBuffer is how many events may wait for a busy reader. It has room for
	// the Down of every switch, which is sent before anything reads.
	eventBuffer = 256
)

// Buttons watches a set of contacts. It sleeps while no contact is moving or held.
type Buttons struct {
	lines    Lines
	contacts []*contact
	events   chan hw.Event

	halt    func() error
	halting chan struct{}
	stopped chan struct{}
	err     error // why the watch ended; read only once stopped is closed
}

var _ hw.Buttons = (*Buttons)(nil)

// NewButtons starts watching the inputs, which must be in the order of the lines in
// their set. If it succeeds, it owns the lines until Halt. A key that is already closed
// counts only from its next press, whereas a switch that is already closed reports its
// Down at once.
func NewButtons(lines Lines, inputs []Input) (*Buttons, error) {
	if err := checkInputs(inputs); err != nil {
		return nil, err
	}
	levels, err := lines.Levels()
	if err != nil {
		return nil, fmt.Errorf("reading the lines: %w", err)
	}

	b := &Buttons{
		lines:   lines,
		events:  make(chan hw.Event, eventBuffer),
		halting: make(chan struct{}),
		stopped: make(chan struct{}),
	}
	b.halt = sync.OnceValue(b.stop)
	for i, input := range inputs {
		c := &contact{Input: input, timer: keypress.Timer{Emit: b.emit}}
		c.start(isHigh(levels, i) == input.ActiveHigh, time.Now())
		b.contacts = append(b.contacts, c)
	}
	go b.watch()
	return b, nil
}

func checkInputs(inputs []Input) error {
	if len(inputs) > maxInputs {
		return fmt.Errorf("%d inputs are more than the %d that one set of lines holds", len(inputs), maxInputs)
	}
	owners := make(map[int]string, len(inputs))
	for _, input := range inputs {
		if owner, taken := owners[input.Line]; taken {
			return fmt.Errorf("GPIO line %d is given to both %q and %q", input.Line, owner, input.Name)
		}
		if input.Kind < keypress.Plain || input.Kind > keypress.Switch {
			return fmt.Errorf("input %q is of unknown kind %d", input.Name, input.Kind)
		}
		owners[input.Line] = input.Name
	}
	return nil
}

// Events returns the channel that delivers the events in order. Halt closes it. It
// closes earlier if the lines fail, and Halt then returns the error.
func (b *Buttons) Events() <-chan hw.Event { return b.events }

// Halt stops watching and closes the lines. It is safe to call more than once.
func (b *Buttons) Halt() error { return b.halt() }

func (b *Buttons) stop() error {
	close(b.halting)
	err := b.lines.Close()
	<-b.stopped
	return errors.Join(b.err, err)
}

func (b *Buttons) watch() {
	defer close(b.stopped)
	defer close(b.events)
	var err error
	for err == nil {
		err = b.step()
	}
	select {
	case <-b.halting: // Halt closed the lines, so the error is expected
	default:
		b.err = fmt.Errorf("watching the lines: %w", err)
	}
}

// step waits for one edge or deadline, and acts on it.
func (b *Buttons) step() error {
	if handled, err := b.handleEdge(b.deadline()); handled || err != nil {
		return err
	}
	// An edge can get lost, so correct the contacts from the levels. If an edge
	// arrives during the read, handle that instead: it may explain the difference.
	now := time.Now()
	levels, err := b.lines.Levels()
	if err != nil {
		return err
	}
	if handled, err := b.handleEdge(now); handled || err != nil {
		return err
	}
	for i, c := range b.contacts {
		if closed := isHigh(levels, i) == c.ActiveHigh; closed != c.closed {
			c.recordEdge(closed, now)
		}
		c.advance(now)
	}
	return nil
}

// handleEdge handles the next edge, using the edge's timestamp. If it used the current
// time, a busy machine could mistake a press for noise, or a tap for a hold.
func (b *Buttons) handleEdge(deadline time.Time) (handled bool, err error) {
	edge, err := b.lines.NextEdge(deadline)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	for _, c := range b.contacts {
		c.advance(edge.At)
		if c.Line == edge.Line {
			c.recordEdge(edge.Rising == c.ActiveHigh, edge.At)
		}
	}
	return true, nil
}

// deadline returns the earliest deadline of any contact, or the zero time if none is
// bouncing or waiting for a hold or repeat.
func (b *Buttons) deadline() (first time.Time) {
	for _, c := range b.contacts {
		if deadline, ok := c.deadline(); ok && (first.IsZero() || deadline.Before(first)) {
			first = deadline
		}
	}
	return first
}

func (b *Buttons) emit(event hw.Event) {
	select {
	case b.events <- event:
	case <-b.halting:
	}
}

func isHigh(levels uint64, index int) bool {
	return levels>>index&1 == 1
}
