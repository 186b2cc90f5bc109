//go:build linux

package benchmarks

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

var (
	readyLine = regexp.MustCompile(`msg=ready .*address=http://(\S+)`)
	peakLine  = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)
)

// A binary is the path of souschef, built as it is for the package.
type binary string

func build(b *testing.B) binary {
	path := filepath.Join(b.TempDir(), "souschef")
	cmd := exec.CommandContext(b.Context(), "go", "build", "-ldflags=-s -w", "-o", path, "souschef/cmd/souschef")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if said, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, said)
	}
	return binary(path)
}

// A daemon is an emulated box in a process of its own.
type daemon struct {
	b       *testing.B
	cmd     *exec.Cmd
	address string
	// ready is the time from its start to its first answer.
	ready time.Duration
}

func (path binary) start(b *testing.B, dir string) *daemon {
	config := filepath.Join(b.TempDir(), "souschef.toml")
	must(b, os.WriteFile(config, nil, 0o600))
	cmd := exec.CommandContext(b.Context(), string(path), "serve", "--sim", "--config", config, "--data", dir, "--listen", "127.0.0.1:0")
	log, err := cmd.StderrPipe()
	must(b, err)
	started := time.Now()
	must(b, cmd.Start())
	lines := bufio.NewScanner(log)
	var match []string
	for match == nil {
		if !lines.Scan() {
			b.Fatal("the daemon ended before it was ready")
		}
		match = readyLine.FindStringSubmatch(lines.Text())
	}
	fetch(b, match[1], "/api/v1/state", "")
	return &daemon{b, cmd, match[1], time.Since(started)}
}

func (d *daemon) stop() {
	must(d.b, d.cmd.Process.Signal(syscall.SIGTERM))
	must(d.b, d.cmd.Wait())
}

// peakMiB returns the most memory that has been resident, the program's own pages included.
func (d *daemon) peakMiB() (mib float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", d.cmd.Process.Pid))
	must(d.b, err)
	_, err = fmt.Sscan(string(peakLine.FindSubmatch(status)[1]), &mib)
	must(d.b, err)
	return mib / 1024
}

// cpuTime reads the process's CPU clock, which is far finer than the ticks in /proc.
func (d *daemon) cpuTime() time.Duration {
	// This is how clock_getcpuclockid(3) computes the clock's ID.
	const scheduled = 2
	var used unix.Timespec
	must(d.b, unix.ClockGettime(int32(^d.cmd.Process.Pid<<3|scheduled), &used))
	return time.Duration(used.Nano())
}
