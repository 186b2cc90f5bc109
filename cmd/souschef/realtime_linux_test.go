package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/textproto"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

var realTime = flag.Bool("realtime", false, "run the tests that need real time")

func needRealTime(t *testing.T) {
	if !*realTime {
		t.Skip("it takes real time, so it needs -realtime")
	}
}

// TestTheDateJumpsUnderARunningRound reads its own clock before and after each reading of the
// box's, so a slow machine only makes it more lenient.
func TestTheDateJumpsUnderARunningRound(t *testing.T) {
	needRealTime(t)
	const round = 10 * time.Second
	path, err := build(t.TempDir(), "-overlay", jumpingDate(t))
	check(t, err)
	d := program{path}.start(t, t.TempDir())
	d.call(http.MethodPost, "games", `{"game":"rush","players":["Red"],"round_s":10}`)
	asked := time.Now()
	d.call(http.MethodPost, "moves", `{"move":"start"}`)
	started := time.Now()

	hours := map[int]bool{}
	for range time.Tick(100 * time.Millisecond) {
		hours[int(time.Until(d.date()).Round(time.Hour).Hours())] = true
		least := time.Since(started)
		got, lcd := d.call(http.MethodGet, "state", ""), d.call(http.MethodGet, "sim/lcd", "")
		most := time.Since(asked)
		if got.Phase != "action" {
			if most < round {
				t.Fatalf("the bell rang within %v", most)
			}
			break
		}
		if least > round+5*time.Second || got.ClockMS < min(least, round).Milliseconds() || got.ClockMS > most.Milliseconds() {
			t.Fatalf("between %v and %v into the round, its clock reads %d ms", least, most, got.ClockMS)
		}
		if most < round && !showsTimeLeft(lcd.Rows[0], round-most, round-least) {
			t.Fatalf("between %v and %v into the round, the LCD shows %q", least, most, lcd.Rows)
		}
	}
	if !hours[-5] || !hours[5] {
		t.Errorf("the daemon's date was off by %v hours, want both -5 and 5", hours)
	}
}

func showsTimeLeft(row string, least, most time.Duration) bool {
	for seconds := int(least.Seconds()); seconds <= int(most.Seconds())+1; seconds++ {
		if strings.Contains(row, fmt.Sprintf("0:%02d", seconds)) {
			return true
		}
	}
	return false
}

// jumpingDate returns an overlay for package time, in which the date cycles through five hours
// early, correct and five hours late, changing every 0.7 s. To a process, that looks exactly like
// someone setting the system's date.
func jumpingDate(t *testing.T) (overlay string) {
	const reading = "func Now() Time {\n\tsec, nsec, mono := runtimeNow()\n"
	root, rootErr := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	original := filepath.Join(strings.TrimSpace(string(root)), "src", "time", "time.go")
	source, readErr := os.ReadFile(original)
	if !strings.Contains(string(source), reading) {
		t.Fatal("time.Now has changed:", rootErr, readErr)
	}
	dir := t.TempDir()
	changed, overlay := filepath.Join(dir, "time.go"), filepath.Join(dir, "overlay.json")
	source = []byte(strings.Replace(string(source), reading, reading+"\tsec += (mono/7e8%3 - 1) * 5 * 3600\n", 1))
	replacements, err := json.Marshal(map[string]any{"Replace": map[string]string{original: changed}})
	if err := errors.Join(err, os.WriteFile(changed, source, 0o600), os.WriteFile(overlay, replacements, 0o600)); err != nil {
		t.Fatal(err)
	}
	return overlay
}

// date returns the date according to the daemon.
func (d *process) date() time.Time {
	_, response := d.get("/api/v1/state")
	date, err := http.ParseTime(response.Get("Date"))
	if err != nil {
		d.t.Fatal(err)
	}
	return date
}

// get sends a request on a new connection, and returns the connection and the reply's header.
func (d *process) get(path string) (net.Conn, http.Header) {
	conn, err := new(net.Dialer).DialContext(d.t.Context(), "tcp", strings.TrimPrefix(d.url, "http://"))
	if err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = conn.Close() }) // The test is over, so an error does not matter.
	fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n", path)
	head := textproto.NewReader(bufio.NewReader(conn))
	status, statusErr := head.ReadLine()
	header, headerErr := head.ReadMIMEHeader()
	if !strings.Contains(status, " 200 ") || headerErr != nil {
		d.t.Fatalf("%s returned %q, %v, %v", path, status, statusErr, headerErr)
	}
	return conn, http.Header(header)
}

// TestStreamsAreFreedWhenPhonesLeaveTheNetwork makes its own sockets drop every packet, so that
// the daemon receives neither an acknowledgement nor a reset.
func TestStreamsAreFreedWhenPhonesLeaveTheNetwork(t *testing.T) {
	needRealTime(t)
	const events = "/api/v1/events"
	d := testBinary.start(t, t.TempDir())
	for range 128 {
		conn, _ := d.get(events)
		dropIncomingPackets(t, conn)
	}
	left := time.Now()
	if status := d.openStream(events); status != http.StatusTooManyRequests {
		t.Fatalf("one stream too many got %d", status)
	}
	for open := 0; open < 128; {
		switch {
		case d.openStream(events) == http.StatusOK:
			open++
		case time.Since(left) > 2*time.Minute:
			t.Fatalf("after two minutes, %d streams have been freed", open)
		default:
			time.Sleep(time.Second)
		}
	}
	t.Log("all streams were free after", time.Since(left).Round(time.Second))
}

func dropIncomingPackets(t *testing.T, conn net.Conn) {
	raw, err := conn.(syscall.Conn).SyscallConn()
	if err != nil {
		t.Fatal(err)
	}
	dropAll := &unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K}}
	var attachErr error
	err = raw.Control(func(fd uintptr) {
		attachErr = unix.SetsockoptSockFprog(int(fd), unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, dropAll)
	})
	if err := errors.Join(err, attachErr); err != nil {
		t.Fatal(err)
	}
}
