package gpio

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"periph.io/x/conn/v3/gpio"

	"souschef/hw"
)

const (
	// maxInputs is the width of the mask that lines are read with.
	maxInputs = 64
	// backlog is how many events may wait for a busy reader. It has room for
	// the Down of every switch, which is sent before there is one.
	backlog = 256
	// idleWait stands for "forever", which periph's pins do not agree on.
	idleWait = time.Hour
	// haltRetry is the pause between attempts to interrupt a wait.
	haltRetry = 10 * time.Millisecond
)

// Buttons watches a set of contacts. It sleeps while none moves or is held.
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

// NewButtons starts watching the inputs, which must be in the order of the
// lines in their set. If it succeeds, the lines are its own until Halt. A key
// that is closed already counts only from its next press.
func NewButtons(lines Lines, inputs []Input) (*Buttons, error) {
	if err := checkInputs(inputs); err != nil {
		return nil, err
	}
	// periph's LineSet sets itself up in its first wait, which must not race Halt.
	// Any edge that this takes is in the levels read next.
	if _, _, err := lines.WaitForEdge(time.Nanosecond); err != nil && !errors.Is(err, os.ErrDeadlineExceeded) {
		return nil, fmt.Errorf("watching the keys: %w", err)
	}
	levels, err := lines.Read(0)
	if err != nil {
		return nil, fmt.Errorf("reading the keys: %w", err)
	}

	b := &Buttons{
		lines:   lines,
		events:  make(chan hw.Event, backlog),
		halting: make(chan struct{}),
		stopped: make(chan struct{}),
	}
	b.halt = sync.OnceValue(b.stop)
	for i, input := range inputs {
		c := &contact{Input: input, emit: b.emit}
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
		if input.Kind < Plain || input.Kind > Switch {
			return fmt.Errorf("input %q is of unknown kind %d", input.Name, input.Kind)
		}
		owners[input.Line] = input.Name
	}
	return nil
}

// Events gives the events in order. It is closed by Halt, or earlier if the
// lines fail, in which case Halt says why.
func (b *Buttons) Events() <-chan hw.Event { return b.events }

// Halt stops the watch and closes the lines. It may be called again.
func (b *Buttons) Halt() error { return b.halt() }

// stop closes the lines only once nothing waits on them: a LineSet that is
// waited on after Close reads standard input.
func (b *Buttons) stop() error {
	close(b.halting)
	for {
		// An interruption is lost if it comes just before the wait begins.
		haltErr := b.lines.Halt()
		select {
		case <-b.stopped:
			return errors.Join(b.err, haltErr, b.lines.Close())
		case <-time.After(haltRetry):
		}
	}
}

func (b *Buttons) watch() {
	defer close(b.stopped)
	defer close(b.events)
	for b.err == nil {
		select {
		case <-b.halting:
			return
		default:
			b.err = b.step()
		}
	}
}

// step waits for one edge or deadline, and acts on it.
func (b *Buttons) step() error {
	line, edge, err := b.lines.WaitForEdge(b.untilDeadline())
	if err != nil && !errors.Is(err, os.ErrDeadlineExceeded) {
		return fmt.Errorf("watching the keys: %w", err)
	}
	now := time.Now()
	for i, c := range b.contacts {
		switch {
		case edge != gpio.NoEdge && c.Line == line:
			// If we woke late, the level before this edge may count already.
			c.advance(now)
			c.move((edge == gpio.RisingEdge) == c.ActiveHigh, now)
		case c.due(now):
			// The kernel can drop an edge, so the line has the last word.
			levels, err := b.lines.Read(0)
			if err != nil {
				return fmt.Errorf("reading the keys: %w", err)
			}
			if closed := isHigh(levels, i) == c.ActiveHigh; closed != c.closed {
				c.move(closed, now)
			}
			c.advance(now)
		}
	}
	return nil
}

// untilDeadline is always positive, as a LineSet takes 0 for "forever".
func (b *Buttons) untilDeadline() time.Duration {
	wait := idleWait
	for _, c := range b.contacts {
		if deadline, ok := c.deadline(); ok {
			wait = min(wait, time.Until(deadline))
		}
	}
	return max(wait, time.Nanosecond)
}

func (b *Buttons) emit(event hw.Event) {
	select {
	case b.events <- event:
	case <-b.halting:
	}
}

func isHigh(levels gpio.GPIOValue, index int) bool {
	return levels>>index&1 == 1
}
