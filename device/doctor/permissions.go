package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// checkPermissions reports missing permissions. It must run after checkHardware, since only
// opening a device proves that it may be opened.
func (c *checker) checkPermissions() {
	const subject = "permissions"
	before := c.faults
	for _, message := range c.permissionErrors {
		c.fault(subject, message, "or run `sudo souschef doctor`")
	}
	finding := "nothing was refused"
	if service := c.host.service; service != nil && !c.Sim && c.Config == c.host.serviceConfig {
		finding += ", and the user " + serviceUser + " has the rights that it needs"
		if service.lacks(enter, filepath.Dir(c.Config)) || service.lacks(read, c.Config) {
			c.fault(subject, fmt.Sprintf("the user %s cannot read %q", serviceUser, c.Config),
				"run `sudo chmod -R a+rX "+shellQuote(filepath.Dir(c.Config))+"`")
		}
		c.checkServiceDevices("gpio", "gpiochip")
		if hasBackpack(c.config.LCD) {
			c.checkServiceDevices("i2c", "i2c-")
		}
		for _, device := range c.keyboards {
			if service.lacks(read, device.Path) {
				c.fault(subject, fmt.Sprintf("the user %s cannot read %s", serviceUser, device.Path),
					"put `SUBSYSTEM==\"input\", GROUP=\"input\", MODE=\"0660\"` in /etc/udev/rules.d/99-input.rules, and reboot")
			}
		}
	}
	if c.faults == before {
		c.ok(subject, finding)
	}
}

// checkServiceDevices checks that the service's user can use the device files that start with
// prefix. One usable file is enough, since udev gives them all the same permissions, and a
// board may reserve some for itself.
func (c *checker) checkServiceDevices(group, prefix string) {
	entries, err := os.ReadDir(c.host.devices)
	if err != nil {
		return
	}
	entries = slices.DeleteFunc(entries, func(d os.DirEntry) bool { return !strings.HasPrefix(d.Name(), prefix) })
	usable := func(d os.DirEntry) bool {
		return !c.host.service.lacks(read|write, filepath.Join(c.host.devices, d.Name()))
	}
	if len(entries) > 0 && !slices.ContainsFunc(entries, usable) {
		c.fault("permissions", fmt.Sprintf("the user %s cannot use %s*", serviceUser, filepath.Join(c.host.devices, prefix)),
			fmt.Sprintf("run `sudo groupadd -f -r %s`, put `KERNEL==\"%s*\", GROUP=\"%[1]s\", MODE=\"0660\"` in /etc/udev/rules.d/99-%[1]s.rules, and reboot", group, prefix))
	}
}
