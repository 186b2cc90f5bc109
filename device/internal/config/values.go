package config

import (
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// choose finds text among the choices, without regard to case or spaces.
func choose(text string, choices ...string) (string, error) {
	for _, choice := range choices {
		if strings.EqualFold(strings.ReplaceAll(text, " ", ""), choice) {
			return choice, nil
		}
	}
	return "", fmt.Errorf("unknown value %s; %s", quote(text), suggest(text, choices))
}

func setData(c *Config, text string) error {
	switch {
	case strings.ContainsFunc(text, unicode.IsControl):
		return fmt.Errorf("%s holds a control character; put a path with backslashes in single quotes (')", quote(text))
	case strings.ContainsRune(text, utf8.RuneError):
		return fmt.Errorf("%s is in an unknown encoding; save the file as UTF-8", quote(text))
	case strings.HasPrefix(text, "$"), strings.HasPrefix(text, "%"), strings.HasPrefix(text, "~") && !startsAtHome(text):
		return fmt.Errorf("%s would not be expanded; write the full path, or start it with ~/", quote(text))
	}
	c.Data = text
	return nil
}

// hostName wants a letter in the last label, so that a mistyped IP address
// does not pass for a name.
var hostName = regexp.MustCompile(`^([\w-]+\.)*[\w-]*[A-Za-z][\w-]*\.?$`)

func setListen(c *Config, text string) error {
	host, port, err := net.SplitHostPort(text)
	if err != nil || strings.Contains(text, "/") {
		return fmt.Errorf("%s is not a host and a port, such as %q", quote(text), Default().Listen)
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("the port %s is not a number from 0 to 65535", quote(port))
	}
	if _, err := netip.ParseAddr(host); err != nil && host != "" && !hostName.MatchString(host) {
		return fmt.Errorf("%s is neither an IP address nor a host name", quote(host))
	}
	c.Listen = text
	return nil
}

func addHost(c *Config, text string) error {
	if _, err := netip.ParseAddr(text); err != nil && !hostName.MatchString(text) {
		return fmt.Errorf(`%s is not a host name; write it with no "http://" and no port, such as "kitchen.lan"`, quote(text))
	}
	c.Hosts = append(c.Hosts, text)
	return nil
}

func setSize(c *Config, text string) error {
	size, err := choose(strings.ReplaceAll(text, "×", "x"), "16x2", "16x4", "20x2", "20x4")
	if err != nil {
		return err
	}
	_, err = fmt.Sscanf(size, "%dx%d", &c.LCD.Columns, &c.LCD.Rows)
	return err
}

func setBus(c *Config, text string) error {
	number, err := strconv.ParseUint(strings.TrimPrefix(text, "/dev/i2c-"), 10, 16)
	if err != nil {
		return fmt.Errorf("%s is not the number of an I2C bus; the one on the header is %d", quote(text), headerBus)
	}
	c.LCD.Bus = int(number)
	return nil
}

func setAddress(c *Config, text string) error {
	if strings.EqualFold(text, "auto") {
		return nil
	}
	if address, ok := backpackAddress(text, 0); ok {
		c.LCD.Address = address
		return nil
	}
	// i2cdetect prints addresses in hexadecimal without saying so.
	if address, ok := backpackAddress(text, 16); ok {
		return fmt.Errorf("%s is not a backpack's address; did you mean %#x?", quote(text), address)
	}
	return fmt.Errorf(`%s is not a backpack's address; use 0x20 to 0x27, 0x38 to 0x3f, or "auto"`, quote(text))
}

// backpackAddress reads a number, and reports whether a PCF8574 or a PCF8574A
// can answer to it.
func backpackAddress(text string, base int) (uint16, bool) {
	n, err := strconv.ParseUint(text, base, 16)
	return uint16(n), err == nil && (0x20 <= n && n <= 0x27 || 0x38 <= n && n <= 0x3f)
}

func setROM(c *Config, text string) (err error) {
	c.LCD.ROM, err = choose(text, "A00", "A02")
	return err
}

func setKeysLevel(c *Config, text string) (err error) {
	c.Keys.ActiveHigh, err = wiredHigh("keys", text)
	return err
}

func setSwitchesLevel(c *Config, text string) (err error) {
	c.Switches.ActiveHigh, err = wiredHigh("switches", text)
	return err
}

// wiredHigh reads the rail that some contacts close to.
func wiredHigh(contacts, text string) (bool, error) {
	if strings.EqualFold(strings.ReplaceAll(text, " ", ""), "5V") {
		return false, fmt.Errorf(`5 V would damage the Pi; wire the %s to "ground" or "3.3V"`, contacts)
	}
	rail, err := choose(text, "ground", "3.3V")
	return rail == "3.3V", err
}
