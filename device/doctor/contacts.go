package doctor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"souschef/device/box"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/keypress"
)

// contact is a key or a switch, with the states that the doctor has seen it in.
type contact struct {
	gpio.Input
	chip string // "" for the header

	closedAtStart, closed, seen bool
}

func (c *contact) String() string {
	if c.chip == "" {
		return fmt.Sprintf("%s (GPIO %d)", c.Name, c.Line)
	}
	return fmt.Sprintf("%s (%s:%d)", c.Name, c.chip, c.Line)
}

// contactsOf returns the contacts of an input set. It treats keys as switches, since holds and
// repeats say nothing more about the wiring.
func contactsOf(set box.InputSet) []*contact {
	var contacts []*contact
	for _, input := range set.Inputs {
		input.Kind = keypress.Switch
		contacts = append(contacts, &contact{Input: input, chip: set.Chip})
	}
	return contacts
}

// openContacts opens the contacts of one chip, and records which of them are already closed.
func openContacts(o opener, set []*contact) (hw.Buttons, error) {
	inputs := make([]gpio.Input, len(set))
	for i, c := range set {
		inputs[i] = c.Input
	}
	lines, err := o.openInputs(set[0].chip, inputs)
	if err != nil {
		return nil, err
	}
	closed, err := box.ClosedInputs(lines, inputs)
	if err != nil {
		return nil, errors.Join(err, lines.Close())
	}
	for _, c := range set {
		c.closedAtStart = slices.Contains(closed, c.Name)
		c.closed = c.closedAtStart
	}
	buttons, err := gpio.NewButtons(lines, inputs)
	if err != nil {
		return nil, errors.Join(err, lines.Close())
	}
	return buttons, nil
}

func anyContact(*contact) bool      { return true }
func closedAtStart(c *contact) bool { return c.closedAtStart }
func unseen(c *contact) bool        { return !c.seen }

// listContacts returns the names and pins of the contacts that match, separated by commas.
func listContacts(contacts []*contact, match func(*contact) bool) string {
	var names []string
	for _, c := range contacts {
		if match(c) {
			names = append(names, c.String())
		}
	}
	return strings.Join(names, ", ")
}
