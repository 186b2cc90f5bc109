package config

import (
	"fmt"
	"strings"
)

var keyNames = []string{
	"minus", "plus", "back", "ok",
	"a1", "a2", "a3", "a4", "a5",
	"b1", "b2", "b3", "b4", "b5",
}

func keyPinSettings() []setting {
	var pins []setting
	for _, name := range keyNames {
		pins = append(pins, setting{"keys", name, func(c *Config, text string) (err error) {
			if strings.EqualFold(text, "none") {
				delete(c.Keys.Pins, name)
				return nil
			}
			c.Keys.Pins[name], err = parsePin(text)
			return err
		}})
	}
	return pins
}

func setKeysWiredTo(c *Config, text string) (err error) {
	c.Keys.ActiveHigh, err = parseWiredTo("keys", text)
	return err
}

func setUSB(c *Config, text string) error {
	use, err := parseChoice(text, "on", "off")
	c.Keys.IgnoreUSB = use == "off"
	return err
}

// parseWiredTo parses a wired_to value, and reports whether it is 3.3 V. contacts is "keys" or
// "switches", for the error message.
func parseWiredTo(contacts, text string) (bool, error) {
	if strings.EqualFold(strings.ReplaceAll(text, " ", ""), "5V") {
		return false, fmt.Errorf(`5 V would damage the Pi; wire the %s to "ground" or "3.3V"`, contacts)
	}
	rail, err := parseChoice(text, "ground", "3.3V")
	return rail == "3.3V", err
}
