package box

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"souschef/device/internal/config"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
)

// readEvery is how often switches are read while none moves.
const readEvery = time.Second

// OpenHardware opens the real buses and pins. It fails only if the keys are
// refused. Every other part is looked for until it is found, and again whenever
// it fails.
func OpenHardware(c config.Config, font hw.Font, log *slog.Logger) (Hardware, error) {
	display := func(c config.LCD) (*ownedDisplay, error) { return openDisplay(c, font) }
	return drivers{claim: board.OpenInputs, buzzer: OpenBuzzer, display: display}.open(c, log)
}

// drivers open each kind of part. Tests put emulated chips behind them.
type drivers struct {
	claim   func(chip string, inputs []gpio.Input) (gpio.Lines, error)
	buzzer  func(config.Buzzer) (hw.Buzzer, error)
	display func(config.LCD) (*ownedDisplay, error)
}

// open begins with the keys. Holding those is what keeps a second daemon, or the
// doctor, off the LCD and the buzzer.
func (d drivers) open(c config.Config, log *slog.Logger) (Hardware, error) {
	sets := InputSets(c)
	keys, err := d.openKeys(sets[0])
	if err != nil {
		return Hardware{}, fmt.Errorf("keys: %w", err)
	}
	buzzer := superviseBuzzer(func() (hw.Buzzer, error) { return d.buzzer(c.Buzzer) }, log.With("part", "buzzer"))
	sources := []hw.Buttons{keys, buzzer}
	for _, set := range sets[1:] {
		open := func() (hw.Buttons, error) { return d.openSwitches(set) }
		sources = append(sources, supervise(set.names(), open, log.With("part", "switches", "chip", cmp.Or(set.Chip, "header"))))
	}
	return Hardware{
		Display: &reopeningDisplay{columns: c.LCD.Columns, rows: c.LCD.Rows, open: func() (*ownedDisplay, error) { return d.display(c.LCD) }},
		Buttons: gpio.Merge(sources...), Buzzer: buzzer,
		Switches: c.Switches.Spaces(), OptionalKeys: hasOptionalKeys(c.Keys), ROM: hd44780.ROM(c.LCD.ROM),
	}, nil
}

func (d drivers) openKeys(set InputSet) (hw.Buttons, error) {
	lines, err := d.claim(set.Chip, set.Inputs)
	if err != nil {
		return nil, err
	}
	return watchLines(lines, set.Inputs)
}

func (d drivers) openSwitches(set InputSet) (hw.Buttons, error) {
	lines, err := d.claim(set.Chip, set.Inputs)
	if err != nil {
		return nil, err
	}
	return watchLines(polledLines{lines}, set.Inputs)
}

func watchLines(lines gpio.Lines, inputs []gpio.Input) (hw.Buttons, error) {
	buttons, err := gpio.NewButtons(lines, inputs)
	if err != nil {
		return nil, errors.Join(err, lines.Close())
	}
	return buttons, nil
}

// polledLines cut each wait short, after which their watcher reads the levels.
// An expander that has come off its bus sends no edge: only a read shows it.
type polledLines struct{ gpio.Lines }

func (l polledLines) NextEdge(deadline time.Time) (gpio.Edge, error) {
	if deadline.IsZero() {
		deadline = time.Now().Add(readEvery)
	}
	return l.Lines.NextEdge(deadline)
}
