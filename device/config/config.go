// Package config reads the one TOML file that says how the box is wired, where
// it keeps its data and where it listens. Its users edit that file by hand, so
// each fault is reported with its line, its cause and the likely fix.
package config

// Config holds every setting of the file.
type Config struct {
	// Data is the data directory, or "" for the user's state directory.
	// [Config.DataDir] resolves it.
	Data string
	// Listen is the host and port to serve on.
	Listen string
	// Hosts are names that the box answers to, besides its own.
	Hosts    []string
	LCD      LCD
	Keys     Keys
	Buzzer   Buzzer
	Switches Switches
	WiFi     WiFi
}

// LCD describes an HD44780 display, behind an I2C backpack or on pins of its own.
type LCD struct {
	Columns, Rows int
	// Bus is the number of the I2C bus, as in /dev/i2c-1, or [HeaderBus].
	Bus int
	// Address is the backpack's address, or 0 to look for it.
	Address uint16
	// ROM is the chip's character set: "A00" or "A02".
	ROM string
	// Wiring is a backpack's pin map, "usual", "mjkdz" or "joy-it", or [Direct].
	Wiring string
	// Pace is how bytes go to a backpack: "100kHz", "400kHz" or "byte".
	Pace string
	// Pins are used only if the wiring is [Direct].
	Pins LCDPins
}

// HeaderBus stands for the I2C bus on the header, whatever its number.
const HeaderBus = -1

// Direct is the wiring of an LCD that has no backpack.
const Direct = "direct"

// LCDPins are the GPIO numbers of an LCD that has no backpack.
type LCDPins struct {
	RS, E, D4, D5, D6, D7 int
	// Backlight is [NoPin] if the light is always on.
	Backlight int
}

// Keys describes the push buttons.
type Keys struct {
	// Pins maps each key that is fitted to its GPIO number. The keys are minus, plus, back, ok,
	// a1 to a5 and b1 to b5, and any of them may be missing.
	Pins map[string]int
	// ActiveHigh is set if a pressed key connects its pin to 3.3 V, not to ground.
	ActiveHigh bool
	// IgnoreUSB is set if number pads and keyboards are left to the system.
	IgnoreUSB bool
}

// Switches describes the switches under the action spaces.
type Switches struct {
	// Fitted lists the switches in the order of the file.
	Fitted []Switch
	// ActiveHigh is set if a closed switch connects its pin to 3.3 V, not to ground.
	ActiveHigh bool
}

// Switch is the switch under one space.
type Switch struct {
	// Space is the name as written in the file. [Switches.Check] validates it.
	Space string
	// Chip is the label of a GPIO chip, or "" for the header.
	Chip string
	// Pin is the offset of a line on that chip.
	Pin int
	// FileLine is the line of the config file that defines the switch.
	FileLine int
}

// Buzzer describes the buzzer.
type Buzzer struct {
	// Pin is a GPIO number, or [NoPin] in a box without a buzzer.
	Pin int
	// ActiveLow is set if the buzzer sounds while its pin is low.
	ActiveLow bool
	// Passive is set if it has no pitch of its own, and so needs PWM.
	Passive bool
}

// NoPin stands for the pin of a part that is not fitted.
const NoPin = -1

// Default returns the settings of an empty file.
func Default() Config {
	return Config{
		Listen: "127.0.0.1:8080",
		LCD: LCD{
			Columns: 16, Rows: 2, Bus: HeaderBus, ROM: "A00", Wiring: "usual", Pace: "100kHz",
			Pins: LCDPins{RS: 7, E: 24, D4: 8, D5: 9, D6: 10, D7: 11, Backlight: NoPin},
		},
		Keys:   Keys{Pins: map[string]int{"minus": 17, "plus": 27, "back": 22, "ok": 23}},
		Buzzer: Buzzer{Pin: 18},
	}
}
