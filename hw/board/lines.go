package board

import (
	"errors"
	"fmt"
	"strconv"
	"syscall"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/hw/gpio"
)

// maxLines is the most that the kernel grants in one request.
const maxLines = 64

// gpioChip is what this package needs of a chip.
type gpioChip interface {
	label() string
	lineCount() int
	// holder names the user of a line, or is "" if that is not known.
	holder(offset int) string
	request([]lineRequest) (lineSet, error)
}

type lineRequest struct {
	offset int
	output bool
	high   bool // how an output starts
	pull   periph.Pull
}

type lineSet interface {
	gpio.Lines
	Out(levels, mask periph.GPIOValue) error
}

// Inputs claims the inputs' lines as one set, for [gpio.NewButtons]. Each is
// pulled to the level that it has while its contact is open.
func (c *Chip) Inputs(inputs []gpio.Input) (gpio.Lines, error) {
	requests := make([]lineRequest, len(inputs))
	for i, input := range inputs {
		requests[i] = lineRequest{offset: input.Line, pull: periph.PullUp}
		if input.ActiveHigh {
			requests[i].pull = periph.PullDown
		}
	}
	return c.claim(requests)
}

func (c *Chip) claim(requests []lineRequest) (lineSet, error) {
	if err := c.check(requests); err != nil {
		return nil, err
	}
	set, err := c.chip.request(requests)
	if err == nil {
		return set, nil
	}
	// The kernel does not say which line it refused, so ask for each alone.
	for _, request := range requests {
		alone, err := c.chip.request([]lineRequest{request})
		if err == nil {
			err = alone.Close()
		}
		if err != nil {
			return nil, c.refusal(request.offset, err)
		}
	}
	return nil, fmt.Errorf("claiming lines of %s: %w", c.name, err)
}

func (c *Chip) check(requests []lineRequest) error {
	if len(requests) == 0 || len(requests) > maxLines {
		return fmt.Errorf("a set has 1 to %d GPIO lines, not %d", maxLines, len(requests))
	}
	lines, seen := c.chip.lineCount(), map[int]bool{}
	for _, request := range requests {
		offset := request.offset
		switch {
		case offset < 0 || offset >= lines:
			return fmt.Errorf("%s has no line %d: its lines are 0 to %d", c.name, offset, lines-1)
		case seen[offset]:
			return fmt.Errorf("%s is used twice: give each contact a line of its own", c.describe(offset))
		}
		seen[offset] = true
	}
	return nil
}

func (c *Chip) refusal(offset int, err error) error {
	switch {
	case errors.Is(err, syscall.ENXIO), errors.Is(err, syscall.ENODEV):
		return fmt.Errorf("%s cannot report changes: wire the chip's interrupt pin, and name it in the chip's overlay: %w",
			c.describe(offset), err)
	case !errors.Is(err, syscall.EBUSY):
		return fmt.Errorf("claiming %s: %w", c.describe(offset), err)
	}
	holder := "another driver"
	if name := c.chip.holder(offset); name != "" {
		holder = strconv.Quote(name)
	}
	return fmt.Errorf("%w: %s is held by %s: stop that program, remove its overlay from config.txt, or use another pin",
		ErrPinHeld, c.describe(offset), holder)
}

func (c *Chip) describe(offset int) string {
	return fmt.Sprintf("GPIO line %d of %s", offset, c.name)
}
