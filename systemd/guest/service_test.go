//go:build guest

package guest

import (
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// property returns one of the service's systemd properties.
func property(t *testing.T, name string) string {
	t.Helper()
	return run(t, "systemctl", "show", "--value", "--property="+name, "souschef")
}

func wantProperty(t *testing.T, name, want string) {
	t.Helper()
	if got := property(t, name); got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func wantLogged(t *testing.T, text string, times int) {
	t.Helper()
	run(t, "journalctl", "--sync")
	if got := strings.Count(run(t, "journalctl", "--unit=souschef"), text); got != times {
		t.Errorf("%q is in the log %d times, want %d", text, got, times)
	}
}

// awaitRestart waits until a new daemon is ready, and returns its process ID.
func awaitRestart(t *testing.T, old string) string {
	t.Helper()
	await(t, "a new daemon", func() bool {
		time.Sleep(time.Second) // asking systemd is slow
		return property(t, "MainPID") != old && property(t, "SubState") == "running"
	})
	return property(t, "MainPID")
}

// editConfig changes the config until the step ends.
func editConfig(t *testing.T, from, to string) {
	t.Helper()
	original := read(t, configFile)
	write(t, configFile, strings.Replace(original, from, to, 1))
	t.Cleanup(func() { write(t, configFile, original) })
}

// signalDaemon sends the daemon a signal, and returns its process ID.
func signalDaemon(t *testing.T, sig syscall.Signal) string {
	t.Helper()
	id := strings.Fields(read(t, "/sys/fs/cgroup/system.slice/souschef.service/cgroup.procs"))[0]
	pid, err := strconv.Atoi(id)
	check(t, err)
	check(t, syscall.Kill(pid, sig))
	return id
}
