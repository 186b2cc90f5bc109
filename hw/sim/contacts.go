package sim

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"time"

	"souschef/hw/gpio"
)

const (
	maxBounces     = 3
	shortestBounce = 50 * time.Microsecond
	longestBounce  = 500 * time.Microsecond
	// shortestRest is the least time for which a key stays closed, or open.
	shortestRest = 10 * time.Millisecond
)

// ContactOptions describes how emulated contacts behave.
type ContactOptions struct {
	// Seed seeds the random bounces, so the same seed produces the same bounces.
	Seed uint64
	// Closed lists the lines whose contacts are closed from the start.
	Closed []int
}

// Contacts is a set of input lines with a key on each. A key bounces for up to
// 3 ms when it closes and when it opens.
//
// Press and Release return at once. A key rests for at least 10 ms before it
// makes its next move, so no press is too short to count.
type Contacts struct {
	wake chan struct{} // wakes a waiting NextEdge

	mu     sync.Mutex
	random *rand.Rand
	keys   []key
	edges  []gpio.Edge // not yet read, sorted by time; some may be in the future
	closed bool
}

type key struct {
	gpio.Input
	high      bool // the level after the edges that have been read
	pressed   bool // the position after all edges, read or not
	restUntil time.Time
}

var _ gpio.Lines = (*Contacts)(nil)

// NewContacts returns contacts that are wired as the inputs say.
func NewContacts(inputs []gpio.Input, opts ContactOptions) *Contacts {
	c := &Contacts{wake: make(chan struct{}, 1), random: rand.New(rand.NewPCG(opts.Seed, 0))}
	for _, input := range inputs {
		closed := slices.Contains(opts.Closed, input.Line)
		c.keys = append(c.keys, key{Input: input, high: closed == input.ActiveHigh, pressed: closed})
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
	switch k := c.keyOn(line); {
	case c.closed:
		return os.ErrClosed
	case k == nil:
		return fmt.Errorf("no contact on line %d", line)
	case k.pressed != pressed:
		k.pressed = pressed
		c.bounce(k)
		c.wakeReader()
	}
	return nil
}

func (c *Contacts) keyOn(line int) *key {
	if i := slices.IndexFunc(c.keys, func(k key) bool { return k.Line == line }); i >= 0 {
		return &c.keys[i]
	}
	return nil
}

// bounce queues the edges of a press or release: the first edge, then pairs that undo and redo it.
func (c *Contacts) bounce(k *key) {
	edge := gpio.Edge{Line: k.Line, Rising: k.pressed == k.ActiveHigh, At: time.Now()}
	if edge.At.Before(k.restUntil) {
		edge.At = k.restUntil
	}
	c.edges = append(c.edges, edge)
	for range 2 * (1 + c.random.IntN(maxBounces)) {
		edge.Rising = !edge.Rising
		edge.At = edge.At.Add(shortestBounce + time.Duration(c.random.Int64N(int64(longestBounce-shortestBounce))))
		c.edges = append(c.edges, edge)
	}
	k.restUntil = edge.At.Add(shortestRest)
	slices.SortStableFunc(c.edges, func(a, b gpio.Edge) int { return a.At.Compare(b.At) })
}

// NextEdge implements [gpio.Lines]. One goroutine may wait at a time.
func (c *Contacts) NextEdge(deadline time.Time) (gpio.Edge, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for !c.closed {
		now, until := time.Now(), deadline
		if len(c.edges) > 0 {
			next := c.edges[0]
			if !next.At.After(now) {
				c.edges, c.keyOn(next.Line).high = c.edges[1:], next.Rising
				return next, nil
			}
			if until.IsZero() || next.At.Before(until) {
				until = next.At
			}
		}
		if !deadline.IsZero() && !deadline.After(now) {
			return gpio.Edge{}, os.ErrDeadlineExceeded
		}
		c.sleep(until)
	}
	return gpio.Edge{}, os.ErrClosed
}

// sleep unlocks the mutex, and waits until it is woken or until the given time, if that
// is not zero.
func (c *Contacts) sleep(until time.Time) {
	c.mu.Unlock()
	defer c.mu.Lock()
	var timeout <-chan time.Time
	if !until.IsZero() {
		timeout = time.After(time.Until(until))
	}
	select {
	case <-c.wake:
	case <-timeout:
	}
}

func (c *Contacts) wakeReader() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// Levels implements [gpio.Lines]. The levels reflect only the edges that have been read.
func (c *Contacts) Levels() (uint64, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return 0, os.ErrClosed
	}
	var levels uint64
	for i, k := range c.keys {
		if k.high {
			levels |= 1 << i
		}
	}
	return levels, nil
}

// Close implements [gpio.Lines].
func (c *Contacts) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	c.wakeReader()
	return nil
}
