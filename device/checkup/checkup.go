// Package checkup is the doctor of a running box: what the box can tell of itself,
// and a test of its keys, LCD and buzzer. The menu and the page both offer it.
package checkup

import (
	"slices"
	"strconv"
	"sync"

	"souschef/game"
)

// MinFreeMiB leaves room for many games, and for an upgrade.
const MinFreeMiB = 20

// Finding is one thing that is right or wrong. Its message is "notice.CODE".
type Finding struct {
	game.Notice
	Fault bool
}

// Fine gives a finding that is no fault.
func Fine(code string, args game.Object) Finding {
	return Finding{Notice: game.Notice{Code: code, Args: args}}
}

// Fault gives a finding that the owner should act on.
func Fault(code string, args game.Object) Finding {
	return Finding{Notice: game.Notice{Code: code, Args: args}, Fault: true}
}

// Checkup is safe for concurrent use, once its fields are set.
type Checkup struct {
	// AtStart is what the box found as it started.
	AtStart []Finding
	// Examine gives what it finds now. It may use the disk.
	Examine func() []Finding
	// Pattern is what the LCD shows in the test.
	Pattern []string
	// Contacts names the wired keys and switches.
	Contacts []string
	// Changed is called after each change of the test.
	Changed func()

	mu      sync.Mutex
	testing bool
	seen    []string
}

// Findings gives all that is known, with the faults first.
func (c *Checkup) Findings() []Finding {
	all := slices.Concat(c.AtStart, c.Examine())
	return append(Faults(all), slices.DeleteFunc(all, func(f Finding) bool { return f.Fault })...)
}

// Faults gives those findings that are faults.
func Faults(findings []Finding) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return !f.Fault })
}

// Test tells whether the test runs, and which contacts have closed in the latest one, in order.
func (c *Checkup) Test() (running bool, seen []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.testing, slices.Clone(c.seen)
}

// Start begins the test.
func (c *Checkup) Start() { c.change(func() { c.testing, c.seen = true, nil }) }

// Stop ends the test.
func (c *Checkup) Stop() { c.change(func() { c.testing = false }) }

// Saw notes a contact that has closed.
func (c *Checkup) Saw(contact string) {
	c.change(func() {
		c.seen = append(slices.DeleteFunc(c.seen, func(name string) bool { return name == contact }), contact)
	})
}

func (c *Checkup) change(do func()) {
	c.mu.Lock()
	do()
	c.mu.Unlock()
	c.Changed()
}

// Label calls an optional key by its digit, as a pad does.
func Label(contact string) string {
	if digit := slices.Index(optionalKeys, contact); digit >= 0 {
		return strconv.Itoa(digit)
	}
	return contact
}

var optionalKeys = []string{"b5", "a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "b4"}
