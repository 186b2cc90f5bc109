package doctor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"souschef/device/box"
	"souschef/hw"
	"souschef/hw/gpio"
)

// contact is a key or a switch, and what it was seen to do.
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

// contactsOf treats them all as switches: holds and repeats prove nothing more.
func contactsOf(set box.InputSet) []*contact {
	var contacts []*contact
	for _, input := range set.Inputs {
		input.Kind = gpio.Switch
		contacts = append(contacts, &contact{Input: input, chip: set.Chip})
	}
	return contacts
}

// watch claims a set, and notes which of its contacts are closed already.
func watch(b opener, set []*contact) (hw.Buttons, error) {
	inputs := make([]gpio.Input, len(set))
	for i, c := range set {
		inputs[i] = c.Input
	}
	lines, err := b.claim(set[0].chip, inputs)
	if err != nil {
		return nil, err
	}
	closed, err := box.Closed(lines, inputs)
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

// list names the contacts that match, with their pins.
func list(contacts []*contact, match func(*contact) bool) string {
	var names []string
	for _, c := range contacts {
		if match(c) {
			names = append(names, c.String())
		}
	}
	return strings.Join(names, ", ")
}
