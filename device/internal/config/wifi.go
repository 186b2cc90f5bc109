package config

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	wifiTable = "wifi"

	maxNameBytes             = 32
	minPassword, maxPassword = 8, 63
)

// WiFi says whether the box runs the machine's Wi-Fi, and describes its hotspot.
type WiFi struct {
	// Managed is set if the box may open a hotspot and join networks.
	Managed bool
	// Name is the hotspot's, or "" for one that the box makes up.
	Name string
	// Password is the hotspot's, or "" for a random one. It also pairs phones.
	Password string
}

func setManaged(c *Config, text string) error {
	managed, err := choose(text, "true", "false")
	if err != nil {
		// The value is not shown: it may be a password on the wrong line.
		return errors.New("write true or false")
	}
	c.WiFi.Managed = managed == "true"
	return nil
}

func setHotspotName(c *Config, text string) error {
	switch {
	case text == "" || len(text) > maxNameBytes:
		return fmt.Errorf("a network's name takes 1 to %d bytes, and this has %d", maxNameBytes, len(text))
	case strings.ContainsFunc(text, unicode.IsControl):
		return errors.New("the name holds a control character; put one with backslashes in single quotes (')")
	case strings.ContainsRune(text, utf8.RuneError):
		return errors.New("the name is in an unknown encoding; save the file as UTF-8")
	}
	c.WiFi.Name = text
	return nil
}

func setHotspotPassword(c *Config, text string) error {
	if len(text) < minPassword || len(text) > maxPassword || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return fmt.Errorf("use %d to %d letters without accents, digits, spaces or punctuation marks", minPassword, maxPassword)
	}
	c.WiFi.Password = text
	return nil
}

var (
	tableHeader = regexp.MustCompile(`^\s*\[[^=]*\]`)
	aboutWiFi   = regexp.MustCompile(`(?i)wi-?fi|wlan|pas+w|psk`)
)

// mayHoldPassword judges the last of some lines, which is not TOML. So it goes by
// their looks, and errs on the safe side.
func mayHoldPassword(lines []string) bool {
	table, last := "", len(lines)-1
	for _, line := range lines[:last] {
		if tableHeader.MatchString(line) {
			table = line
		}
	}
	return aboutWiFi.MatchString(table) || aboutWiFi.MatchString(lines[last])
}
