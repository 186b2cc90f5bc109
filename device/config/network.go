package config

import (
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

// hostName requires a letter in the last label, so that a mistyped IP address is not taken for a name.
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
		return fmt.Errorf(`%s is not a host name; write it with no "http://" and no port, such as "souschef.lan"`, quote(text))
	}
	c.Hosts = append(c.Hosts, text)
	return nil
}
