package box

import (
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

func switchInput(s config.Switch, activeHigh bool) gpio.Input {
	return gpio.Input{Name: s.Space, Line: s.Pin, ActiveHigh: activeHigh, Kind: gpio.Switch}
}

func displayOptions(c config.LCD) hd44780.Options {
	return hd44780.Options{Columns: c.Columns, Rows: c.Rows, ROM: hd44780.ROM(c.ROM), Font: lcd.Font}
}
