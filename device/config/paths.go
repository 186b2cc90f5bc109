package config

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	dirName  = "souschef"
	fileName = "souschef.toml"
)

// Find looks for the config file: first in the user's config directory, then
// in /etc/souschef.
func Find() (path string, found bool) {
	if userDir, err := os.UserConfigDir(); err == nil {
		return findIn(userDir, "/etc")
	}
	return findIn("/etc")
}

func findIn(dirs ...string) (path string, found bool) {
	for _, dir := range dirs {
		path := filepath.Join(dir, dirName, fileName)
		// A broken link counts, so that Load reports it.
		if _, err := os.Lstat(path); err == nil {
			return path, true
		}
	}
	return "", false
}

func setData(c *Config, text string) error {
	switch {
	case strings.ContainsFunc(text, unicode.IsControl):
		return fmt.Errorf("%s holds a control character; put a path with backslashes in single quotes (')", quote(text))
	case strings.ContainsRune(text, utf8.RuneError):
		return fmt.Errorf("%s is in an unknown encoding; save the file as UTF-8", quote(text))
	case strings.HasPrefix(text, "$"), strings.HasPrefix(text, "%"), strings.HasPrefix(text, "~") && !startsAtHome(text):
		return fmt.Errorf("%s would not be expanded; write the full path, or start it with ~/", quote(text))
	}
	c.Data = text
	return nil
}

// DataDir returns the directory for games and settings. It does not create it.
func (c Config) DataDir() (string, error) {
	if c.Data != "" {
		return expandHome(c.Data)
	}
	state, err := expandHome(stateDir(runtime.GOOS))
	if err != nil {
		return "", err
	}
	return filepath.Join(state, dirName), nil
}

// stateDir returns the directory in which an operating system keeps a user's program state.
func stateDir(goos string) string {
	// The XDG specification says to ignore a relative path.
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir
	}
	switch goos {
	case "darwin":
		return "~/Library/Application Support"
	case "windows":
		if dir := os.Getenv("LocalAppData"); dir != "" {
			return dir
		}
		return "~/AppData/Local"
	default:
		return "~/.local/state"
	}
}

func startsAtHome(path string) bool {
	return path == "~" || len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1])
}

func expandHome(path string) (string, error) {
	if !startsAtHome(path) {
		return path, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("cannot find %s: %w; give the data directory as a full path", path, err)
	}
	return filepath.Join(home, path[1:]), nil
}

// resolvePath resolves a relative path against dir, so that it does not depend on the daemon's
// working directory.
func resolvePath(path, dir string) (string, error) {
	if path == "" || startsAtHome(path) || filepath.IsAbs(path) {
		return path, nil
	}
	return filepath.Abs(filepath.Join(dir, path))
}
