// Package device is souschef as a program: the daemon, and the commands beside it.
package device

import (
	"cmp"
	"fmt"
	"io"
	"runtime/debug"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/games"
	"souschef/device/store/disk"
)

// english is what the commands speak.
var english = games.All.Catalog().English()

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

// CheckConfig reads a config file and says what it describes, after any warnings.
// With no path, it reads the one that [Serve] would.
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
	if err := games.All.CheckSwitches(c.Switches, path, box.Storage{FS: disk.OS, Dir: dir}); err != nil {
		return err
	}
	verdict := "is fine"
	for _, warning := range c.Switches.Warnings(path) {
		fmt.Fprintln(out, warning)
		verdict = "can be used"
	}
	_, err = fmt.Fprintf(out, "%q %s: a %dx%d LCD%s, listening on %s, with data in %q.\n",
		path, verdict, c.LCD.Columns, c.LCD.Rows, describeContacts(c), c.Listen, dir)
	return err
}

// describeContacts continues a list that begins with the LCD.
func describeContacts(c config.Config) string {
	switch keys, switches := len(c.Keys.Pins), len(c.Switches.Fitted); switches {
	case 0:
		return fmt.Sprintf(" and %d keys", keys)
	case 1:
		return fmt.Sprintf(", %d keys and 1 switch", keys)
	default:
		return fmt.Sprintf(", %d keys and %d switches", keys, switches)
	}
}

// findConfig gives the file named, or else the one in the usual places, or "".
func findConfig(named string) (path string) {
	if path = named; path == "" {
		path, _ = config.Find()
	}
	return path
}

// loadConfig reads the file named, or else the one that it finds. With neither
// it gives the defaults and no path.
func loadConfig(named string) (c config.Config, path string, err error) {
	if path = findConfig(named); path == "" {
		return config.Default(), "", nil
	}
	c, err = config.Load(path)
	return c, path, err
}

// dataDir gives the data directory that [Serve] would use with those options.
func dataDir(configPath, data string) (string, error) {
	c, _, err := loadConfig(configPath)
	if err != nil {
		return "", err
	}
	c.Data = cmp.Or(data, c.Data)
	return c.DataDir()
}
