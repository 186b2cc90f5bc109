package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// checkPermissions comes after the hardware, since only opening a device
// proves that it may be opened.
func (e *checker) checkPermissions() {
	const subject = "permissions"
	before := e.faults
	for _, denial := range e.denials {
		e.fault(subject, denial, "or run `sudo souschef doctor`")
	}
	finding := "nothing was refused"
	if service := e.host.service; service != nil && !e.Sim && e.Config == e.host.serviceConfig {
		finding += ", and the user " + serviceUser + " has the rights that it needs"
		if service.lacks(enter, filepath.Dir(e.Config)) || service.lacks(read, e.Config) {
			e.fault(subject, fmt.Sprintf("the user %s cannot read %q", serviceUser, e.Config),
				"run `sudo chmod -R a+rX "+shellWord(filepath.Dir(e.Config))+"`")
		}
		e.checkServiceDevices("gpio", "gpiochip")
		if hasBackpack(e.config.LCD) {
			e.checkServiceDevices("i2c", "i2c-")
		}
		for _, device := range e.keyboards {
			if service.lacks(read, device.Path) {
				e.fault(subject, fmt.Sprintf("the user %s cannot read %s", serviceUser, device.Path),
					"put `SUBSYSTEM==\"input\", GROUP=\"input\", MODE=\"0660\"` in /etc/udev/rules.d/99-input.rules, and reboot")
			}
		}
	}
	if e.faults == before {
		e.ok(subject, finding)
	}
}

// checkServiceDevices needs only one usable device of the kind, since udev
// treats a kind alike, and a board may keep some for itself.
func (e *checker) checkServiceDevices(group, prefix string) {
	entries, err := os.ReadDir(e.host.devices)
	if err != nil {
		return
	}
	entries = slices.DeleteFunc(entries, func(d os.DirEntry) bool { return !strings.HasPrefix(d.Name(), prefix) })
	usable := func(d os.DirEntry) bool {
		return !e.host.service.lacks(read|write, filepath.Join(e.host.devices, d.Name()))
	}
	if len(entries) > 0 && !slices.ContainsFunc(entries, usable) {
		e.fault("permissions", fmt.Sprintf("the user %s cannot use %s*", serviceUser, filepath.Join(e.host.devices, prefix)),
			fmt.Sprintf("run `sudo groupadd -f -r %s`, put `KERNEL==\"%s*\", GROUP=\"%[1]s\", MODE=\"0660\"` in /etc/udev/rules.d/99-%[1]s.rules, and reboot", group, prefix))
	}
}
