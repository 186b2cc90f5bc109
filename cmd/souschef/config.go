package main

import (
	"cmp"
	"fmt"
	"io"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/games"
	"souschef/device/store/disk"
)

// dataFlags locate the data directory in the same way for every command.
type dataFlags struct {
	Config string `placeholder:"FILE" help:"The config file."`
	Data   string `placeholder:"DIR" help:"Where games and settings are kept."`
}

func (f dataFlags) dataDir() (string, error) {
	c, _, err := loadConfig(f.Config)
	if err != nil {
		return "", err
	}
	c.Data = cmp.Or(f.Data, c.Data)
	return c.DataDir()
}

type configCheckCmd struct {
	File   string `arg:"" optional:"" help:"The config file, if not the one that serve would find."`
	Config string `placeholder:"FILE" help:"The config file, given as an option."`
}

// Run prints any warnings, and then what the config file describes.
func (cmd configCheckCmd) Run(out io.Writer) error {
	c, path, err := loadConfig(cmp.Or(cmd.File, cmd.Config))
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

// describeContacts returns the numbers of keys and switches, worded to follow "a 16x2 LCD".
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

// findConfig returns the named file, or else the config file in the usual places, or "" if there is none.
func findConfig(named string) (path string) {
	if path = named; path == "" {
		path, _ = config.Find()
	}
	return path
}

// loadConfig reads the named file, or else the one that it finds. If there is none, it returns
// the defaults and an empty path.
func loadConfig(named string) (c config.Config, path string, err error) {
	if path = findConfig(named); path == "" {
		return config.Default(), "", nil
	}
	c, err = config.Load(path)
	return c, path, err
}
