// Package checkup holds the diagnostics of a running box: the faults that it can detect
// in itself, and a test of its keys, LCD and buzzer. The menu and the page both offer
// them.
package checkup

import (
	"slices"
	"strconv"
	"sync"

	"souschef/game"
	"souschef/hw"
)

// MinFreeMiB is the free disk space that leaves room for many games, and for an upgrade.
const MinFreeMiB = 20

// Finding is the result of one check, good or bad. Its message is "notice.CODE".
type Finding struct {
	game.Notice
	Fault bool
}

// Fine returns a finding that is not a fault.
func Fine(code string, args game.Object) Finding {
	return Finding{Notice: game.Notice{Code: code, Args: args}}
}

// Fault returns a finding that the owner should act on.
func Fault(code string, args game.Object) Finding {
	return Finding{Notice: game.Notice{Code: code, Args: args}, Fault: true}
}

// Checkup holds the box's findings and the state of its hardware test. It is safe for
// concurrent use, once its fields are set.
type Checkup struct {
	// AtStart holds the findings from when the box started.
	AtStart []Finding
	// Examine runs the checks that can change, and returns their findings. It may use the disk.
	Examine func() []Finding
	// Pattern is what the LCD shows in the test.
	Pattern []string
	// Contacts names the wired keys and switches.
	Contacts []string
	// Changed is called whenever the state of the test changes.
	Changed func()

	mu      sync.Mutex
	testing bool
	seen    []string
}

// Findings returns all findings, with the faults first.
func (c *Checkup) Findings() []Finding {
	all := slices.Concat(c.AtStart, c.Examine())
	return append(Faults(all), slices.DeleteFunc(all, func(f Finding) bool { return f.Fault })...)
}

// Faults returns those findings that are faults.
func Faults(findings []Finding) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return !f.Fault })
}

// TestState reports whether the test is running, and lists in order the contacts that have
// closed in the latest test.
func (c *Checkup) TestState() (running bool, seen []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.testing, slices.Clone(c.seen)
}

// Start begins the test.
func (c *Checkup) Start() { c.change(func() { c.testing, c.seen = true, nil }) }

// Stop ends the test.
func (c *Checkup) Stop() { c.change(func() { c.testing = false }) }

// RecordContact records that a contact has closed.
func (c *Checkup) RecordContact(contact string) {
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

// Label returns the name to show for a contact. An optional key is shown as its digit,
// as on a number pad.
func Label(contact string) string {
	if digit, ok := hw.Key(contact).Digit(); ok {
		return strconv.Itoa(digit)
	}
	return contact
}
