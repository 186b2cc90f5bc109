package config

import (
	"path/filepath"
	"testing"
)

func setHome(t *testing.T, dir string) {
	t.Helper()
	t.Setenv("HOME", dir)
	t.Setenv("USERPROFILE", dir)
}

func TestDataDir(t *testing.T) {
	root := t.TempDir()
	setHome(t, filepath.Join(root, "home"))
	t.Setenv("XDG_STATE_HOME", filepath.Join(root, "state"))
	t.Chdir(root)
	for data, want := range map[string]string{
		"":                         "state/souschef",
		"~":                        "home",
		"~/games":                  "home/games",
		"games":                    "etc/games",
		"../var":                   "var",
		filepath.Join(root, "usb"): "usb",
	} {
		writeFile(t, "etc/box.toml", "data = '"+data+"'")
		c, err := Load("etc/box.toml")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := c.DataDir(); err != nil || got != filepath.Join(root, want) {
			t.Errorf("data %q gives %q, %v; want %q below %s", data, got, err, want, root)
		}
	}
}

func TestDataDirWithoutAHome(t *testing.T) {
	setHome(t, "")
	t.Setenv("XDG_STATE_HOME", "")
	t.Setenv("LocalAppData", "")
	if dir, err := Default().DataDir(); err == nil {
		t.Errorf("got %q, want an error", dir)
	}
}

func TestStateDir(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", "relative")
	t.Setenv("LocalAppData", `D:\Local`)
	for goos, want := range map[string]string{
		"linux":   "~/.local/state",
		"darwin":  "~/Library/Application Support",
		"windows": `D:\Local`,
	} {
		if got := stateDir(goos); got != want {
			t.Errorf("on %s got %q, want %q", goos, got, want)
		}
	}
}

func TestFindPrefersTheUsersFile(t *testing.T) {
	user, system := t.TempDir(), t.TempDir()
	if path, found := findIn(user, system); found {
		t.Errorf("found %q in empty directories", path)
	}
	for _, dir := range []string{system, user} {
		want := filepath.Join(dir, "souschef", "souschef.toml")
		writeFile(t, want, "")
		if got, found := findIn(user, system); !found || got != want {
			t.Errorf("got %q, %t; want %q", got, found, want)
		}
	}
}
