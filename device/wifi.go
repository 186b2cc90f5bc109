package device

import (
	"errors"
	"net"
	"os"
	"strings"

	"souschef/device/box"
	"souschef/device/wifi"
	"souschef/device/wifi/networkmanager"
)

// manageWiFi gives the box the machine's radio, if the config asks for that and
// phones could then reach the page.
func (d *daemon) manageWiFi(b *box.Box, listener net.Listener) {
	c := d.config.WiFi
	if !c.Managed || d.emulated {
		return
	}
	if listener == nil || !listening(listener).Addr().IsUnspecified() {
		d.noteFaults("", errors.New(`wifi.managed needs the page served on every network, as with listen = ":8080"`))
		return
	}
	name, _ := os.Hostname() // It is only a hint of where to look.
	host, _, _ := strings.Cut(name, ".")
	b.ManageWiFi(wifi.Parts{
		Radio: new(networkmanager.Radio), Hotspot: wifi.Credentials{Name: wifi.Name(c.Name), Password: c.Password},
		Host: host, Port: listening(listener).Port(),
	})
}
