package doctor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
)

const fixLooseWire = "look for a loose wire, and run the doctor again"

// hardware holds the parts that could be opened. The others are nil.
type hardware struct {
	display  hw.Display
	buzzer   hw.Buzzer
	buttons  hw.Buttons
	contacts []*contact
	// hasKeyboard is set if a keyboard could be grabbed. It is released again, since the owner
	// may need it to type answers.
	hasKeyboard bool
}

// checkHardware opens and checks each part. It begins with the keys, because that detects a
// running daemon: every daemon holds its keys exclusively, whereas the kernel lets two programs
// write to one bus or PWM channel.
func (c *checker) checkHardware() (opened hardware) {
	if c.Sim {
		c.note("hardware", "emulated chips: what follows says nothing about a real box")
		c.inUse = false
	}
	opened.buttons, opened.contacts = c.checkContacts()
	// Without permission to open the keys, a running daemon cannot be detected.
	var skipReason string
	if c.inUse {
		skipReason = "left alone while another souschef runs"
	} else if len(c.permissionErrors) > 0 {
		skipReason = "left alone, since another souschef may be running"
	}
	opened.hasKeyboard = c.checkKeyboards()

	switch found := !hasBackpack(c.config.LCD) || c.checkBus(); {
	case !found:
		c.skip("lcd", "not checked without its backpack")
	case skipReason != "":
		c.skip("lcd", skipReason)
	default:
		opened.display = c.checkDisplay()
	}

	switch {
	case c.config.Buzzer.Pin == config.NoPin:
		c.skip("buzzer", "none is fitted")
	case skipReason != "":
		c.skip("buzzer", skipReason)
	default:
		opened.buzzer = c.checkBuzzer()
	}
	return opened
}

func (c *checker) checkContacts() (hw.Buttons, []*contact) {
	var sources []hw.Buttons
	var watched []*contact
	for _, inputs := range box.InputSets(c.config) {
		table, set := inputs.Table, contactsOf(inputs)
		buttons, err := openContacts(c.opener, set)
		if err != nil {
			c.reportOpenError(table, err)
			continue
		}
		sources, watched = append(sources, buttons), append(watched, set...)
		switch closed := listContacts(set, closedAtStart); {
		case closed == "":
			c.ok(table, listContacts(set, anyContact))
		case table == "switches":
			c.note(table, "closed from the start: "+closed, "if nothing stands there, check the wires, and `wired_to` under [switches]")
		default:
			c.fault(table, "closed from the start: "+closed,
				"a key with four legs has two pairs that are always joined: use legs that are diagonally opposite",
				"check `wired_to` under [keys]")
		}
	}
	if len(sources) == 0 {
		return nil, nil
	}
	buttons := gpio.Merge(sources...)
	c.haltLater("contacts", buttons.Halt)
	return buttons, watched
}

func (c *checker) checkBus() (found bool) {
	address, err := c.opener.findBackpack(c.config.LCD)
	if err != nil && !errors.Is(err, board.ErrNoDevice) {
		c.reportOpenError("bus", err)
		return false
	}
	if bus := c.config.LCD.Bus; bus == config.HeaderBus {
		c.ok("bus", "the header's I2C bus")
	} else {
		c.ok("bus", fmt.Sprintf("I2C bus %d", bus))
	}
	if err != nil {
		c.reportOpenError("address", err)
		return false
	}
	c.ok("address", fmt.Sprintf("a device answers at %#02x", address))
	return true
}

func (c *checker) checkDisplay() hw.Display {
	display, err := c.opener.openDisplay(c.config.LCD)
	if err != nil {
		c.reportOpenError("lcd", err)
		return nil
	}
	if err := display.Show(hw.Frame{}); err != nil {
		c.fault("lcd", distinctLines(err, display.Halt()), fixLooseWire)
		return nil
	}
	c.haltLater("lcd", display.Halt)
	c.ok("lcd", fmt.Sprintf("written to as a %dx%d with ROM %s", c.config.LCD.Columns, c.config.LCD.Rows, c.config.LCD.ROM))
	return display
}

func (c *checker) checkBuzzer() hw.Buzzer {
	buzzer, err := c.opener.openBuzzer(c.config.Buzzer)
	if err != nil {
		c.reportOpenError("buzzer", err)
		return nil
	}
	c.haltLater("buzzer", buzzer.Halt)
	c.ok("buzzer", fmt.Sprintf("GPIO %d", c.config.Buzzer.Pin))
	return buzzer
}

// reportOpenError reports a part that could not be opened. The errors of package board already
// printLine how to fix them. A cause that several parts share counts as one fault.
func (c *checker) reportOpenError(subject string, err error) {
	switch {
	case errors.Is(err, board.ErrNoPermission):
		c.skip(subject, "no permission; see below")
		if !slices.Contains(c.permissionErrors, err.Error()) {
			c.permissionErrors = append(c.permissionErrors, err.Error())
		}
	case slices.Contains(c.openErrors, err.Error()):
		c.skip(subject, "the same fault as above")
	case errors.Is(err, errors.ErrUnsupported):
		c.openErrors = append(c.openErrors, err.Error())
		c.fault(subject, err.Error(), "run this on the Pi, or add --sim")
	case !errors.Is(err, board.ErrOtherDaemon):
		c.openErrors = append(c.openErrors, err.Error())
		c.fault(subject, err.Error())
	case c.inUse:
		c.skip(subject, "the other souschef holds the pins")
	default:
		c.inUse = true
		c.fault(subject, "the service, or another souschef, holds the pins", fixInUse, fixRestart)
	}
}

func hasBackpack(c config.LCD) bool { return c.Wiring != config.Direct }

// distinctLines joins the messages of errors, and drops a line that repeats the one before it.
func distinctLines(errs ...error) string {
	return strings.Join(slices.Compact(strings.Split(errors.Join(errs...).Error(), "\n")), "\n")
}
