package board

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// headerLabel begins the label of the chip behind a Pi's header. Its number
// changes from kernel to kernel, and so do the names of its lines.
const headerLabel = "pinctrl-"

// Chip is a GPIO chip. Its lines go by their offsets, which on a Pi's header
// are the BCM numbers. It needs no closing.
type Chip struct {
	chip gpioChip
}

// OpenChip finds the GPIO chip with the label, or for "" the one behind a Pi's
// header. The system's chips are listed once, when the first is opened.
func OpenChip(label string) (*Chip, error) { return thisMachine().openChip(label) }

func (m machine) openChip(label string) (*Chip, error) {
	if err := m.checkSystem(); err != nil {
		return nil, err
	}
	paths, err := fs.Glob(m.root, "dev/gpiochip*")
	if err != nil {
		return nil, fmt.Errorf("listing GPIO chips: %w", err)
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%w in /dev: run this on a Raspberry Pi, or use the emulated box", ErrNoChip)
	}
	var denied []string
	for _, path := range paths {
		if errors.Is(m.tryOpen("/"+path), fs.ErrPermission) {
			denied = append(denied, "/"+path)
		}
	}
	if len(denied) == len(paths) {
		return nil, noPermission(denied[0], "gpio")
	}

	chips, err := m.loadChips()
	if err != nil {
		return nil, fmt.Errorf("listing GPIO chips: %w", err)
	}
	var labels []string
	for _, chip := range chips {
		if chip.label() == label || (label == "" && strings.HasPrefix(chip.label(), headerLabel)) {
			return &Chip{chip: chip}, nil
		}
		labels = append(labels, chip.label())
	}
	if len(denied) > 0 { // a chip's label cannot be read without opening it
		return nil, noPermission(denied[0], "gpio")
	}
	return nil, fmt.Errorf("%w labelled %q: this machine has %q", ErrNoChip, cmp.Or(label, headerLabel+"…"), labels)
}
