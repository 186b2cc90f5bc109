package sim

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"time"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/hw/gpio"
)

const (
	maxBounces     = 3
	shortestBounce = 50 * time.Microsecond
	longestBounce  = 500 * time.Microsecond
)

// ContactOptions describes how emulated contacts behave.
type ContactOptions struct {
	// Seed picks the bounces. The same seed gives the same ones.
	Seed uint64
	// Closed lists the lines whose contacts are closed from the start.
	Closed []int
}

// Contacts is a set of input lines with a key on each. A key bounces for up to
// 3 ms when it closes and when it opens.
//
// Press and Release return at once. A key then rests for at least 10 ms, counted
// from when its watcher has taken the last edge, before it makes its next move.
// So no press is too short to count, however busy the host is.
type Contacts struct {
	wake chan struct{} // tells the one watcher to look again

	mu     sync.Mutex
	random *rand.Rand
	keys   []*key
	halted bool
	closed bool
}

var _ gpio.Lines = (*Contacts)(nil)

// NewContacts returns contacts that are wired as the inputs say.
func NewContacts(inputs []gpio.Input, opts ContactOptions) *Contacts {
	c := &Contacts{wake: make(chan struct{}, 1), random: rand.New(rand.NewPCG(opts.Seed, 0))}
	for _, input := range inputs {
		closed := slices.Contains(opts.Closed, input.Line)
		c.keys = append(c.keys, &key{line: input.Line, high: closed == input.ActiveHigh, pressed: closed})
	}
	return c
}

// Press closes the contact on a line, unless it is closed already.
func (c *Contacts) Press(line int) error { return c.move(line, true) }

// Release opens the contact on a line, unless it is open already.
func (c *Contacts) Release(line int) error { return c.move(line, false) }

func (c *Contacts) move(line int, pressed bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return os.ErrClosed
	}
	for _, k := range c.keys {
		if k.line != line {
			continue
		}
		if k.pressed != pressed {
			k.pressed = pressed
			k.moves = append(k.moves, c.bounce(time.Now()))
			c.nudge()
		}
		return nil
	}
	return fmt.Errorf("no contact on line %d", line)
}

// bounce makes a move: one edge, then pairs that undo and redo it.
func (c *Contacts) bounce(now time.Time) move {
	m := move{asked: now, edges: []time.Duration{0}}
	var after time.Duration
	for range 2 * (1 + c.random.IntN(maxBounces)) {
		after += shortestBounce + time.Duration(c.random.Int64N(int64(longestBounce-shortestBounce)))
		m.edges = append(m.edges, after)
	}
	return m
}

// WaitForEdge gives the next edge, or os.ErrDeadlineExceeded after the timeout
// or a Halt. A timeout of 0 never passes. One goroutine may wait at a time.
func (c *Contacts) WaitForEdge(timeout time.Duration) (line int, edge periph.Edge, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	start := time.Now()
	c.halted = false
	for _, k := range c.keys {
		k.beginRest(start)
	}
	for !c.closed {
		next, due := c.nextEdge()
		if next != nil && !due.After(time.Now()) {
			return next.line, next.takeEdge(), nil
		}
		deadline := start.Add(timeout)
		if c.halted || (timeout != 0 && !deadline.After(time.Now())) {
			return 0, periph.NoEdge, os.ErrDeadlineExceeded
		}
		if timeout != 0 && (next == nil || deadline.Before(due)) {
			due = deadline
		}
		c.sleep(due)
	}
	return 0, periph.NoEdge, os.ErrClosed
}

// nextEdge gives the key that moves next and when, or nil and the zero time.
func (c *Contacts) nextEdge() (next *key, due time.Time) {
	for _, k := range c.keys {
		if len(k.moves) > 0 && (next == nil || k.due().Before(due)) {
			next, due = k, k.due()
		}
	}
	return next, due
}

// sleep lets go of the lock until a nudge, or until the time if that is set.
func (c *Contacts) sleep(until time.Time) {
	c.mu.Unlock()
	defer c.mu.Lock()
	var alarm <-chan time.Time
	if !until.IsZero() {
		alarm = time.After(time.Until(until))
	}
	select {
	case <-c.wake:
	case <-alarm:
	}
}

func (c *Contacts) nudge() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// Read gives the levels as the edges taken so far leave them. Bit 0 is the first
// input, and a mask of 0 picks all.
func (c *Contacts) Read(mask periph.GPIOValue) (periph.GPIOValue, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return 0, os.ErrClosed
	}
	var levels periph.GPIOValue
	for i, k := range c.keys {
		if k.high {
			levels |= 1 << i
		}
	}
	if mask != 0 {
		levels &= mask
	}
	return levels, nil
}

// Halt ends a wait that is under way. As on a board, it leaves the next alone.
func (c *Contacts) Halt() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.halted = true
	c.nudge()
	return nil
}

// Close gives the lines up, and ends any wait.
func (c *Contacts) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	c.nudge()
	return nil
}
