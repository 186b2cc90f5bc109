package box

import (
	"slices"

	"souschef/device/internal/config"
	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/hw/gpio"
	"souschef/hw/hd44780"
)

var keyKinds = map[panel.Key]gpio.Kind{panel.Minus: gpio.Repeating, panel.Plus: gpio.Repeating, panel.Back: gpio.Holdable}

// keyInputs lists the keys that are fitted.
func keyInputs(keys config.Keys) []gpio.Input {
	var inputs []gpio.Input
	for _, key := range panel.Keys {
		if line, fitted := keys.Pins[string(key)]; fitted {
			inputs = append(inputs, gpio.Input{Name: string(key), Line: line, ActiveHigh: keys.ActiveHigh, Kind: keyKinds[key]})
		}
	}
	return inputs
}

func hasGlassKeys(keys config.Keys) bool {
	for name := range keys.Pins {
		if _, optional := panel.Key(name).Position(); optional {
			return true
		}
	}
	return false
}

// inputSet is contacts whose lines are claimed together.
type inputSet struct {
	what   string
	chip   string // "" for the header
	inputs []gpio.Input
}

// inputSets gives the keys a set of their own, so that a switch that chatters
// cannot crowd their edges out of the kernel's queue.
func inputSets(c config.Config) []inputSet {
	var switches []inputSet
	for _, fitted := range c.Switches.Fitted {
		i := slices.IndexFunc(switches, func(set inputSet) bool { return set.chip == fitted.Chip })
		if i < 0 {
			i, switches = len(switches), append(switches, inputSet{what: "switches", chip: fitted.Chip})
		}
		switches[i].inputs = append(switches[i].inputs, switchInput(fitted, c.Switches.ActiveHigh))
	}
	return append([]inputSet{{what: "keys", inputs: keyInputs(c.Keys)}}, switches...)
}

func switchInput(s config.Switch, activeHigh bool) gpio.Input {
	return gpio.Input{Name: s.Space, Line: s.Pin, ActiveHigh: activeHigh, Kind: gpio.Switch}
}

func displayOptions(c config.LCD) hd44780.Options {
	return hd44780.Options{
		Columns: c.Columns, Rows: c.Rows, ROM: hd44780.ROM(c.ROM), Font: lcd.Font,
		Wiring: hd44780.Wiring(c.Wiring), Pace: hd44780.Pace(c.Pace),
	}
}

// directLines are in the order of [hd44780.Pins].
func directLines(p config.LCDPins) []int {
	lines := []int{p.RS, p.E, p.D4, p.D5, p.D6, p.D7}
	if p.Backlight != config.NoPin {
		lines = append(lines, p.Backlight)
	}
	return lines
}
