package box

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"souschef/device/internal/config"
	"souschef/device/internal/panel/keyboard"
	"souschef/device/internal/panel/keyboard/evdev"
	"souschef/hw"
	"souschef/hw/board"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
)

// readEvery is how often switches are read while none moves.
const readEvery = time.Second

// OpenHardware opens the real buses and pins. It fails only if the wired keys are
// refused. Every other part is looked for until it is found, and again whenever
// it fails.
func OpenHardware(c config.Config, font hw.Font, log *slog.Logger) (Hardware, error) {
	display := func(c config.LCD) (*ownedDisplay, error) { return openDisplay(c, font) }
	return drivers{claim: board.OpenInputs, buzzer: OpenBuzzer, display: display, keyboards: evdev.NewSystem()}.open(c, log)
}

// drivers open each kind of part. Tests put emulated chips behind them.
type drivers struct {
	claim     func(chip string, inputs []gpio.Input) (gpio.Lines, error)
	buzzer    func(config.Buzzer) (hw.Buzzer, error)
	display   func(config.LCD) (*ownedDisplay, error)
	keyboards keyboard.System
}

// open begins with the wired keys. Holding those is what keeps a second daemon, or the
// doctor, off the LCD and the buzzer.
func (d drivers) open(c config.Config, log *slog.Logger) (Hardware, error) {
	var sources []hw.Buttons
	sets := InputSets(c)
	if len(c.Keys.Pins) > 0 {
		keys, err := d.openKeys(sets[0])
		if err != nil {
			return Hardware{}, fmt.Errorf("keys: %w", err)
		}
		sources, sets = append(sources, keys), sets[1:]
	}
	wired := hasOptionalKeys(c.Keys)
	optionalKeys := func() bool { return wired }
	if !c.Keys.IgnoreUSB {
		keyboards := WatchKeyboards(d.keyboards, log)
		sources, optionalKeys = append(sources, keyboards), func() bool { return wired || keyboards.HasDigits() }
	}
	buzzer := superviseBuzzer(func() (hw.Buzzer, error) { return d.buzzer(c.Buzzer) }, log.With("part", "buzzer"))
	sources = append(sources, buzzer)
	for _, set := range sets {
		open := func() (hw.Buttons, error) { return d.openSwitches(set) }
		sources = append(sources, supervise(set.names(), open, log.With("part", "switches", "chip", cmp.Or(set.Chip, "header"))))
	}
	return Hardware{
		Display: &reopeningDisplay{columns: c.LCD.Columns, rows: c.LCD.Rows, open: func() (*ownedDisplay, error) { return d.display(c.LCD) }},
		Buttons: gpio.Merge(sources...), Buzzer: buzzer,
		Switches: c.Switches.Spaces(), OptionalKeys: optionalKeys, ROM: hd44780.ROM(c.LCD.ROM),
	}, nil
}

// WatchKeyboards reads number pads and keyboards, whose keys repeat and are held as the wired ones are.
func WatchKeyboards(system keyboard.System, log *slog.Logger) *keyboard.Watcher {
	return keyboard.Watch(system, keyKinds, log)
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
