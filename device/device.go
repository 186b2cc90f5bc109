// Package device is souschef as a program: the daemon, and the commands beside it.
package device

import (
	"fmt"
	"io"
	"runtime/debug"

	"souschef/device/internal/config"
)

// version is set by the linker in a release build.
var version string

// Version gives the release, or failing that what the Go tool knows of the build.
func Version() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

// CheckConfig reads a config file and says what it describes. With no path, it
// reads the one that [Serve] would.
func CheckConfig(out io.Writer, path string) error {
	c, path, err := loadConfig(path)
	if err != nil {
		return err
	}
	if path == "" {
		_, err := fmt.Fprintln(out, "There is no config file, so souschef runs an emulated box.")
		return err
	}
	dir, err := c.DataDir()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%q is fine: a %dx%d LCD and %d keys, listening on %s, with data in %q.\n",
		path, c.LCD.Columns, c.LCD.Rows, len(c.Keys.Pins), c.Listen, dir)
	return err
}

// loadConfig reads the file named, or else the one that it finds. With neither
// it gives the defaults and no path.
func loadConfig(named string) (c config.Config, path string, err error) {
	if path = named; path == "" {
		path, _ = config.Find()
	}
	if path == "" {
		return config.Default(), "", nil
	}
	c, err = config.Load(path)
	return c, path, err
}
