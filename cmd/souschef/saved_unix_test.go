//go:build unix

package main

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// noRoom lets a process make files, and write nothing to them.
const noRoom = `ulimit -f 0 && exec "$@"`

func write(t *testing.T, path, content string) string {
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// backupOfAGame returns the file of another box's backup.
func backupOfAGame(t *testing.T) string {
	data, file := t.TempDir(), filepath.Join(t.TempDir(), "backup.tar.gz")
	d := testBinary.start(t, data)
	d.call(http.MethodPost, "games", `{"game":"rush","players":["Guest"]}`)
	check(t, d.signal(syscall.SIGTERM))
	check(t, testBinary.command(t, "backup", "--data", data, file).Run())
	return file
}

func TestEveryCommandThatChangesSomethingFailsOnAFullDisk(t *testing.T) {
	t.Parallel()
	changing := map[string]string{
		"backup":         filepath.Join(t.TempDir(), "new.tar.gz"),
		"restore":        backupOfAGame(t),
		"recipes import": write(t, filepath.Join(t.TempDir(), "tiles.csv"), "name,colour,points,heat\nExample stew,blue,4,1-5\n"),
	}
	// The tests in device/acceptance cover the changes that are made through serve.
	others := []string{"config check", "demo", "doctor", "export", "history", "recipes export", "replay", "serve", "silence", "version"}
	full := slices.Concat(program{"sh", "-c", noRoom, "sh"}, testBinary)
	for _, command := range newParser().Model.Leaves(false) {
		words := strings.Fields(command.FullPath())[1:]
		name := strings.Join(words, " ")
		if slices.Contains(others, name) {
			continue
		}
		if changing[name] == "" {
			t.Fatalf("does %q change anything? Then add it to this test", name)
		}
		args := slices.Concat(words, []string{changing[name], "--data", t.TempDir()})
		if output, err := full.command(t, args...).Output(); err == nil || regexp.MustCompile(`Added|Wrote`).Match(output) {
			t.Errorf("%s on a full disk said %q, %v", name, output, err)
		}
		if output, err := testBinary.command(t, args...).Output(); err != nil || !regexp.MustCompile(`Added|Wrote`).Match(output) {
			t.Errorf("%s, once there is room, said %q, %v", name, output, err)
		}
	}
}

func TestARestoreBesideADaemonWhoseDirectoryWasDeleted(t *testing.T) {
	t.Parallel()
	data, file := filepath.Join(t.TempDir(), "data"), backupOfAGame(t)
	d := testBinary.start(t, data)
	d.call(http.MethodPost, "games", `{"game":"rush","players":["Red"]}`)
	d.call(http.MethodPost, "moves", `{"move":"fix","coins":5}`)
	check(t, os.RemoveAll(data))
	check(t, testBinary.command(t, "restore", "--data", data, file).Run())
	if after := d.call(http.MethodPost, "moves", `{"move":"fix","prestige":2}`); !after.Saved {
		t.Error("the move was not saved")
	}
	check(t, d.signal(syscall.SIGINT))

	history, err := testBinary.command(t, "history", "--data", data).CombinedOutput()
	if err != nil || !regexp.MustCompile(`(?s)Red.*Guest`).Match(history) || bytes.Contains(history, []byte("damaged")) {
		t.Errorf("the history is %s, %v", history, err)
	}
	if resumed := testBinary.start(t, data).call(http.MethodGet, "state", ""); resumed.Coins != 5 {
		t.Errorf("resumed %+v", resumed)
	}
}
