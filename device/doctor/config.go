package doctor

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/store/disk"
)

// firstUnprivilegedPort is the lowest port that can be bound without a capability.
const firstUnprivilegedPort = 1024

// checkFiles checks the config file and the data directory, and reports whether the wiring is known.
func (c *checker) checkFiles() (wiringKnown bool) {
	loadErr := c.loadConfig()
	dir, dirErr := c.dataDir()
	if loadErr != nil {
		c.fault("config", loadErr.Error(), "correct the file, or name another with --config")
	} else {
		c.checkConfig(dir)
	}

	switch {
	case loadErr != nil && c.Data == "":
		c.skip("data", "not checked, since the config file says where it is")
	case dirErr != nil:
		c.fault("data", dirErr.Error(), fixOtherDir)
	default:
		c.checkData(dir)
	}
	return loadErr == nil && (c.Config != "" || c.Sim)
}

func (c *checker) loadConfig() (err error) {
	if c.Config == "" {
		c.config = config.Default()
		return nil
	}
	// Reading a pipe or a terminal could wait for ever.
	if info, err := os.Stat(c.Config); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%q is not a plain file", c.Config)
	}
	c.config, err = config.Load(c.Config)
	return err
}

func (c *checker) dataDir() (string, error) {
	cfg := c.config
	cfg.Data = cmp.Or(c.Data, cfg.Data)
	if c.Data == "" && c.Config == c.host.serviceConfig && (cfg.Data == "" || c.host.service != nil) {
		return c.host.serviceData, nil
	}
	return cfg.DataDir()
}

func (c *checker) checkConfig(dir string) {
	if c.Config == "" {
		c.note("config", "there is no config file, so souschef runs an emulated box and uses no pin",
			"for a real box, make "+c.host.serviceConfig+"; an empty file means the default wiring")
		return
	}
	if err := c.Games.CheckSwitches(c.config.Switches, c.Config, box.Storage{FS: disk.OS, Dir: dir}); err != nil {
		c.fault("config", err.Error(), "rename each such switch, or take it out of [switches]")
		return
	}
	c.ok("config", fmt.Sprintf("%q", c.Config))
	for _, warning := range c.config.Switches.Warnings(c.Config) {
		c.note("config", warning)
	}
	if c.host.service != nil && c.Config == c.host.serviceConfig {
		c.checkServiceConfig()
	}
}

// checkServiceConfig finds settings that are valid but that the service cannot use.
func (c *checker) checkServiceConfig() {
	if filepath.Clean(c.config.Data) != c.host.serviceData {
		c.note("config", fmt.Sprintf("the service keeps its games in %q, but other commands look elsewhere", c.host.serviceData),
			fmt.Sprintf("put `data = %q` at the top of the file", c.host.serviceData))
	}
	_, digits, _ := net.SplitHostPort(c.config.Listen) // config.Load has validated it.
	if port, _ := strconv.Atoi(digits); 0 < port && port < firstUnprivilegedPort {
		c.fault("config", fmt.Sprintf("the service may not use port %d, so no phone can join", port),
			fmt.Sprintf("give `listen` a port from %d up, such as 8080", firstUnprivilegedPort))
	}
}
