package doctor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"souschef/device/internal/config"
	"souschef/device/internal/panel"
	"souschef/hw"
	"souschef/hw/gpio"
)

const (
	keys     = "keys"
	switches = "switches"
)

// contact is a key or a switch, and what it was seen to do.
type contact struct {
	gpio.Input
	// table is the one in the config file: keys or switches.
	table string
	chip  string // "" for the header

	closedAtStart, closed, seen bool
}

func (c *contact) String() string {
	if c.chip == "" {
		return fmt.Sprintf("%s (GPIO %d)", c.Name, c.Line)
	}
	return fmt.Sprintf("%s (%s:%d)", c.Name, c.chip, c.Line)
}

// contactSets groups the contacts as the daemon claims them, the keys first.
// All are watched as switches: holds and repeats prove nothing more.
func contactSets(c config.Config) [][]*contact {
	var sets [][]*contact
	add := func(table, chip, name string, line int, activeHigh bool) {
		i := slices.IndexFunc(sets, func(set []*contact) bool { return set[0].table == table && set[0].chip == chip })
		if i < 0 {
			i, sets = len(sets), append(sets, nil)
		}
		input := gpio.Input{Name: name, Line: line, ActiveHigh: activeHigh, Kind: gpio.Switch}
		sets[i] = append(sets[i], &contact{Input: input, table: table, chip: chip})
	}
	for _, key := range panel.Keys {
		if line, fitted := c.Keys.Pins[string(key)]; fitted {
			add(keys, "", string(key), line, c.Keys.ActiveHigh)
		}
	}
	for _, s := range c.Switches.Fitted {
		add(switches, s.Chip, s.Space, s.Pin, c.Switches.ActiveHigh)
	}
	return sets
}

// watch claims a set, and notes which of its contacts are closed already.
func watch(b bench, set []*contact) (hw.Buttons, error) {
	inputs := make([]gpio.Input, len(set))
	for i, c := range set {
		inputs[i] = c.Input
	}
	lines, err := b.claim(set[0].chip, inputs)
	if err != nil {
		return nil, err
	}
	levels, err := lines.Levels()
	if err != nil {
		return nil, errors.Join(err, lines.Close())
	}
	for i, c := range set {
		c.closedAtStart = (levels>>i&1 == 1) == c.ActiveHigh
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
