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

// firstOpenPort is the lowest that needs no capability.
const firstOpenPort = 1024

// checkFiles reports whether the wiring is known.
func (e *checker) checkFiles() (wired bool) {
	loadErr := e.loadConfig()
	dir, dirErr := e.dataDir()
	if loadErr != nil {
		e.fault("config", loadErr.Error(), "correct the file, or name another with --config")
	} else {
		e.checkConfig(dir)
	}

	switch {
	case loadErr != nil && e.Data == "":
		e.skip("data", "not checked, since the config file says where it is")
	case dirErr != nil:
		e.fault("data", dirErr.Error(), fixOtherDir)
	default:
		e.checkData(dir)
	}
	return loadErr == nil && (e.Config != "" || e.Sim)
}

func (e *checker) loadConfig() (err error) {
	if e.Config == "" {
		e.config = config.Default()
		return nil
	}
	// Reading a pipe or a terminal could wait for ever.
	if info, err := os.Stat(e.Config); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%q is not a plain file", e.Config)
	}
	e.config, err = config.Load(e.Config)
	return err
}

func (e *checker) dataDir() (string, error) {
	c := e.config
	c.Data = cmp.Or(e.Data, c.Data)
	if e.Data == "" && e.Config == e.host.serviceConfig && (c.Data == "" || e.host.service != nil) {
		return e.host.serviceData, nil
	}
	return c.DataDir()
}

func (e *checker) checkConfig(dir string) {
	if e.Config == "" {
		e.note("config", "there is no config file, so souschef runs an emulated box and uses no pin",
			"for a real box, make "+e.host.serviceConfig+"; an empty file means the default wiring")
		return
	}
	if err := e.Games.CheckSwitches(e.config.Switches, e.Config, box.Storage{FS: disk.OS, Dir: dir}); err != nil {
		e.fault("config", err.Error(), "rename each such switch, or take it out of [switches]")
		return
	}
	e.ok("config", fmt.Sprintf("%q", e.Config))
	for _, warning := range e.config.Switches.Warnings(e.Config) {
		e.note("config", warning)
	}
	if e.host.service != nil && e.Config == e.host.serviceConfig {
		e.checkServiceConfig()
	}
}

// checkServiceConfig finds settings that are valid but that the service cannot use.
func (e *checker) checkServiceConfig() {
	if filepath.Clean(e.config.Data) != e.host.serviceData {
		e.note("config", fmt.Sprintf("the service keeps its games in %q, but other commands look elsewhere", e.host.serviceData),
			fmt.Sprintf("put `data = %q` at the top of the file", e.host.serviceData))
	}
	_, digits, _ := net.SplitHostPort(e.config.Listen) // loading has checked it
	if port, _ := strconv.Atoi(digits); 0 < port && port < firstOpenPort {
		e.fault("config", fmt.Sprintf("the service may not use port %d, so no phone can join", port),
			fmt.Sprintf("give `listen` a port from %d up, such as 8080", firstOpenPort))
	}
}
