// Package doctor finds out why a box does not work. It checks all that a
// program can see, says how to fix each fault, and asks the owner about the rest.
package doctor

import (
	"context"
	"io"
	"slices"

	"souschef/device/box"

	"souschef/device/config"
	"souschef/hw/keypad/evdev"
)

// Options say what to examine.
type Options struct {
	// Games tell which spaces may have a switch.
	Games box.Games
	// Config is the path of the config file, or "" if there is none.
	Config string
	// Data overrides the config file's data directory.
	Data string
	// Sim puts emulated chips in place of the board's.
	Sim bool
	// Answers is where the owner types. If it is nil, nothing is asked.
	Answers io.Reader
}

// Run examines the box, and fails if it finds a fault. However it ends, the
// parts that it opened are dark and silent. A read of the answers cannot be
// interrupted, so one may still be waiting when it returns.
func Run(ctx context.Context, out io.Writer, options Options) error {
	e := &checker{Options: options, report: report{out: out}, host: thisHost(), opener: realOpener{}}
	if options.Sim {
		e.emulator = new(emulator)
		e.opener = e.emulator
	}
	return e.run(ctx)
}

// checker is one run of the doctor.
type checker struct {
	Options
	report
	host   host
	opener opener
	// emulator is nil on a real board.
	emulator *emulator

	config config.Config
	// keyboards are those that the box would use.
	keyboards []evdev.Device
	// inUse is set once another souschef is known to run.
	inUse bool
	// denials are the distinct ways in which this user was refused a device.
	denials []string
	// refusals are the other reasons for which a part would not open.
	refusals []string
	// opened is what must be halted.
	opened []openPart
}

type openPart struct {
	subject string
	halt    func() error
}

func (e *checker) run(ctx context.Context) error {
	if err := e.checkAll(ctx); err != nil {
		return err
	}
	return e.verdict()
}

func (e *checker) checkAll(ctx context.Context) error {
	defer e.haltAll()

	if wired := e.checkFiles(); !wired {
		e.skip("hardware", "not checked, since the config file has a fault, so the wiring is unknown")
		return nil
	}
	parts := e.checkHardware()
	e.checkPermissions()
	if e.Answers == nil {
		return nil
	}
	return e.interview(ctx, parts)
}

func (e *checker) haltLater(subject string, halt func() error) {
	e.opened = append(e.opened, openPart{subject, halt})
}

// haltAll gives the keys back last: while we hold them, no daemon can start.
func (e *checker) haltAll() {
	for _, part := range slices.Backward(e.opened) {
		if err := part.halt(); err != nil {
			e.fault(part.subject, err.Error(), fixLooseWire)
		}
	}
}
