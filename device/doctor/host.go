package doctor

import "souschef/device/store/disk"

// host holds the doctor's dependencies on the system, so that tests can fake a faulty one.
type host struct {
	// serviceConfig and serviceData are the paths that the service uses.
	serviceConfig, serviceData string
	// devices is the directory of device files.
	devices string
	// service is nil unless root runs the doctor and the service's user exists.
	service   *account
	tryWrite  func(dir string) error
	freeSpace func(dir string) (bytes uint64, err error)
}

func thisHost() host {
	return host{
		serviceConfig: "/etc/souschef/souschef.toml",
		serviceData:   "/var/lib/souschef",
		devices:       "/dev",
		service:       serviceAccount(),
		tryWrite:      tryWrite,
		freeSpace:     disk.FreeSpace,
	}
}
