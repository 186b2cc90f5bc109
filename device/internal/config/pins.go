package config

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The 40-pin header of every Pi. GPIO 0 and 1 are kept for a HAT's EEPROM.
const (
	firstPin, lastPin = 2, 27

	headerBus         = "1"
	busData, busClock = 2, 3
)

// parsePin reads 17 or "GPIO17". With an error it gives NoPin, so that a wrong
// pin is not also reported as a clash.
func parsePin(text string) (int, error) {
	pin, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(strings.ToUpper(text), "GPIO")))
	switch {
	case err != nil || pin < 0:
		return NoPin, fmt.Errorf("%s is not a GPIO number from %d to %d", quote(text), firstPin, lastPin)
	case pin < firstPin:
		return NoPin, fmt.Errorf("GPIO %d is reserved for add-on boards; use %d to %d", pin, firstPin, lastPin)
	case pin > lastPin:
		return NoPin, fmt.Errorf("GPIO %d is not on the header; use the BCM number (%d to %d), not the pin's position", pin, firstPin, lastPin)
	}
	return pin, nil
}

// pinClashes finds the pins that have two users. lines says where each
// setting stands in the file, and lacks those left at their defaults.
func pinClashes(c Config, lines map[string]int) []fault {
	type user struct {
		name string
		pin  int
	}
	users := []user{{"buzzer.pin", c.Buzzer.Pin}}
	for name, pin := range c.Keys.Pins {
		users = append(users, user{"keys." + name, pin})
	}
	// The later of two users takes the blame, and so a default never does.
	slices.SortFunc(users, func(a, b user) int {
		return cmp.Or(cmp.Compare(lines[a.name], lines[b.name]), cmp.Compare(a.name, b.name))
	})

	owners := map[int]string{}
	if c.LCD.Bus == headerBus {
		owners[busData], owners[busClock] = "the LCD's I2C bus (SDA)", "the LCD's I2C bus (SCL)"
	}
	var faults []fault
	for _, u := range users {
		line, inFile := lines[u.name]
		switch owner, taken := owners[u.pin]; {
		case u.pin == NoPin:
		case taken:
			faults = append(faults, fault{line, fmt.Sprintf("%s: GPIO %d is already used by %s", u.name, u.pin, owner)})
		case inFile:
			owners[u.pin] = fmt.Sprintf("%s (line %d)", u.name, line)
		default:
			owners[u.pin] = u.name + " (its default)"
		}
	}
	return faults
}
