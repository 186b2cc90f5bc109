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

// parts are those that could be opened. The others are nil.
type parts struct {
	display  hw.Display
	buzzer   hw.Buzzer
	buttons  hw.Buttons
	contacts []*contact
	// hasKeyboard is set if any could be grabbed. None is kept, since the owner may answer on it.
	hasKeyboard bool
}

// checkHardware begins with the keys. Every daemon holds those, whereas the
// kernel lets two programs write to one bus or PWM channel.
func (e *checker) checkHardware() (p parts) {
	if e.Sim {
		e.note("hardware", "emulated chips: what follows says nothing about a real box")
		e.inUse = false
	}
	p.buttons, p.contacts = e.checkContacts()
	// Without the right to ask for the keys, a daemon would go unnoticed.
	var skipReason string
	if e.inUse {
		skipReason = "left alone while another souschef runs"
	} else if len(e.denials) > 0 {
		skipReason = "left alone, since another souschef may be running"
	}
	p.hasKeyboard = e.checkKeyboards()

	switch found := !hasBackpack(e.config.LCD) || e.checkBus(); {
	case !found:
		e.skip("lcd", "not checked without its backpack")
	case skipReason != "":
		e.skip("lcd", skipReason)
	default:
		p.display = e.checkDisplay()
	}

	switch {
	case e.config.Buzzer.Pin == config.NoPin:
		e.skip("buzzer", "none is fitted")
	case skipReason != "":
		e.skip("buzzer", skipReason)
	default:
		p.buzzer = e.checkBuzzer()
	}
	return p
}

func (e *checker) checkContacts() (hw.Buttons, []*contact) {
	var sources []hw.Buttons
	var watched []*contact
	for _, inputs := range box.InputSets(e.config) {
		table, set := inputs.Table, contactsOf(inputs)
		buttons, err := watch(e.opener, set)
		if err != nil {
			e.refused(table, err)
			continue
		}
		sources, watched = append(sources, buttons), append(watched, set...)
		switch closed := list(set, closedAtStart); {
		case closed == "":
			e.ok(table, list(set, anyContact))
		case table == "switches":
			e.note(table, "closed from the start: "+closed, "if nothing stands there, check the wires, and `wired_to` under [switches]")
		default:
			e.fault(table, "closed from the start: "+closed,
				"a key with four legs has two pairs that are always joined: use legs that are diagonally opposite",
				"check `wired_to` under [keys]")
		}
	}
	if len(sources) == 0 {
		return nil, nil
	}
	buttons := gpio.Merge(sources...)
	e.haltLater("contacts", buttons.Halt)
	return buttons, watched
}

func (e *checker) checkBus() (found bool) {
	address, err := e.opener.findBackpack(e.config.LCD)
	if err != nil && !errors.Is(err, board.ErrNoDevice) {
		e.refused("bus", err)
		return false
	}
	if bus := e.config.LCD.Bus; bus == config.HeaderBus {
		e.ok("bus", "the header's I2C bus")
	} else {
		e.ok("bus", fmt.Sprintf("I2C bus %d", bus))
	}
	if err != nil {
		e.refused("address", err)
		return false
	}
	e.ok("address", fmt.Sprintf("a device answers at %#02x", address))
	return true
}

func (e *checker) checkDisplay() hw.Display {
	display, err := e.opener.openDisplay(e.config.LCD)
	if err != nil {
		e.refused("lcd", err)
		return nil
	}
	if err := display.Show(hw.Frame{}); err != nil {
		e.fault("lcd", distinctLines(err, display.Halt()), fixLooseWire)
		return nil
	}
	e.haltLater("lcd", display.Halt)
	e.ok("lcd", fmt.Sprintf("written to as a %dx%d with ROM %s", e.config.LCD.Columns, e.config.LCD.Rows, e.config.LCD.ROM))
	return display
}

func (e *checker) checkBuzzer() hw.Buzzer {
	buzzer, err := e.opener.openBuzzer(e.config.Buzzer)
	if err != nil {
		e.refused("buzzer", err)
		return nil
	}
	e.haltLater("buzzer", buzzer.Halt)
	e.ok("buzzer", fmt.Sprintf("GPIO %d", e.config.Buzzer.Pin))
	return buzzer
}

// refused reports a part that would not open. The board's errors say
// how to fix them. A cause that several parts share counts once.
func (e *checker) refused(subject string, err error) {
	switch {
	case errors.Is(err, board.ErrNoPermission):
		e.skip(subject, "no permission; see below")
		if !slices.Contains(e.denials, err.Error()) {
			e.denials = append(e.denials, err.Error())
		}
	case slices.Contains(e.refusals, err.Error()):
		e.skip(subject, "the same fault as above")
	case errors.Is(err, errors.ErrUnsupported):
		e.refusals = append(e.refusals, err.Error())
		e.fault(subject, err.Error(), "run this on the Pi, or add --sim")
	case !errors.Is(err, board.ErrOtherDaemon):
		e.refusals = append(e.refusals, err.Error())
		e.fault(subject, err.Error())
	case e.inUse:
		e.skip(subject, "the other souschef holds the pins")
	default:
		e.inUse = true
		e.fault(subject, "the service, or another souschef, holds the pins", fixInUse, fixRestart)
	}
}

func hasBackpack(c config.LCD) bool { return c.Wiring != config.Direct }

// distinctLines joins errors that are likely to say the same.
func distinctLines(errs ...error) string {
	return strings.Join(slices.Compact(strings.Split(errors.Join(errs...).Error(), "\n")), "\n")
}
