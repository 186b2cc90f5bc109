package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const backlightKey = "backlight"

func setWiring(c *Config, text string) (err error) {
	c.LCD.Wiring, err = choose(text, "usual", "mjkdz", "joy-it", Direct)
	return err
}

func setPace(c *Config, text string) (err error) {
	c.LCD.Pace, err = choose(text, "100kHz", "400kHz", "byte")
	return err
}

func (p *LCDPins) byKey() map[string]*int {
	return map[string]*int{"rs": &p.RS, "e": &p.E, "d4": &p.D4, "d5": &p.D5, "d6": &p.D6, "d7": &p.D7, backlightKey: &p.Backlight}
}

func lcdPinSettings() []setting {
	var pins []setting
	for _, key := range slices.Sorted(maps.Keys(new(LCDPins).byKey())) {
		pins = append(pins, setting{"lcd", key, func(c *Config, text string) (err error) {
			if key == backlightKey && strings.EqualFold(text, "none") {
				return nil
			}
			*c.LCD.Pins.byKey()[key], err = parsePin(text)
			return err
		}})
	}
	return pins
}

// idleLCDPins reports the first pin that is given to an LCD with a backpack:
// its owner has most likely forgotten the wiring key.
func idleLCDPins(c Config, lines map[string]int) []fault {
	// A wiring that was not understood is "", and has been reported.
	if c.LCD.Wiring == Direct || c.LCD.Wiring == "" {
		return nil
	}
	var first []fault
	for key, pin := range c.LCD.Pins.byKey() {
		line, given := lines["lcd."+key]
		if given && *pin != NoPin && (first == nil || line < first[0].line) {
			first = []fault{{line, fmt.Sprintf("lcd.%s: a backpack takes no pins; without one, add wiring = %q", key, Direct)}}
		}
	}
	return first
}
