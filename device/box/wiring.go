package box

import (
	"slices"

	"souschef/device/config"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/keypress"
)

var keyKinds = map[hw.Key]keypress.Kind{hw.KeyMinus: keypress.Repeating, hw.KeyPlus: keypress.Repeating, hw.KeyBack: keypress.Holdable, hw.KeyOK: keypress.Holdable}

// keyInputs lists the keys that are fitted.
func keyInputs(keys config.Keys) []gpio.Input {
	var inputs []gpio.Input
	for _, key := range hw.Keys {
		if line, fitted := keys.Pins[string(key)]; fitted {
			inputs = append(inputs, gpio.Input{Name: string(key), Line: line, ActiveHigh: keys.ActiveHigh, Kind: keyKinds[key]})
		}
	}
	return inputs
}

func hasOptionalKeys(keys config.Keys) bool {
	for name := range keys.Pins {
		if _, optional := hw.Key(name).Position(); optional {
			return true
		}
	}
	return false
}

// InputSet is contacts whose lines are claimed together.
type InputSet struct {
	// Table is the one in the config file: "keys" or "switches".
	Table string
	// Chip is "" for the header.
	Chip   string
	Inputs []gpio.Input
}

func (s InputSet) names() []string {
	names := make([]string, len(s.Inputs))
	for i, input := range s.Inputs {
		names[i] = input.Name
	}
	return names
}

// InputSets gives the keys, if any are wired, a set of their own, and first, so that
// a switch that chatters cannot crowd their edges out of the kernel's queue.
func InputSets(c config.Config) []InputSet {
	var switches []InputSet
	for _, fitted := range c.Switches.Fitted {
		i := slices.IndexFunc(switches, func(set InputSet) bool { return set.Chip == fitted.Chip })
		if i < 0 {
			i, switches = len(switches), append(switches, InputSet{Table: "switches", Chip: fitted.Chip})
		}
		switches[i].Inputs = append(switches[i].Inputs, switchInput(fitted, c.Switches.ActiveHigh))
	}
	if len(c.Keys.Pins) == 0 {
		return switches
	}
	return append([]InputSet{{Table: "keys", Inputs: keyInputs(c.Keys)}}, switches...)
}

func switchInput(s config.Switch, activeHigh bool) gpio.Input {
	return gpio.Input{Name: s.Space, Line: s.Pin, ActiveHigh: activeHigh, Kind: keypress.Switch}
}

// Closed names the contacts that are closed just now.
func Closed(lines gpio.Lines, inputs []gpio.Input) (names []string, err error) {
	levels, err := lines.Levels()
	for i, input := range inputs {
		if (levels>>i&1 == 1) == input.ActiveHigh {
			names = append(names, input.Name)
		}
	}
	return names, err
}
