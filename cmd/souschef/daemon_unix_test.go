//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

var readyLine = regexp.MustCompile(`msg=ready .*address=(\S+)`)

// daemon is souschef in a process of its own, with no terminal.
type daemon struct {
	*exec.Cmd
	t   *testing.T
	url string
}

type state struct {
	Phase           string
	Coins, Revision int
}

func serveCommand(t *testing.T, data string) *exec.Cmd {
	t.Helper()
	config := filepath.Join(t.TempDir(), "souschef.toml")
	if err := os.WriteFile(config, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "souschef", "serve", "--sim", "--config", config, "--data", data, "--listen", "127.0.0.1:0")
	cmd.Env = append(os.Environ(), "GORACE="+promptExit)
	return cmd
}

// startDaemon returns once the daemon has logged that it is ready.
func startDaemon(t *testing.T, data string) *daemon {
	t.Helper()
	cmd := serveCommand(t, data)
	log, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // The end of the test's context has killed it.
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if match := readyLine.FindStringSubmatch(lines.Text()); match != nil {
			return &daemon{cmd, t, match[1] + "/api/v1/"}
		}
		t.Log(lines.Text())
	}
	t.Fatal("the daemon ended before it was ready")
	return nil
}

func (d *daemon) call(method, route, body string) (s state) {
	d.t.Helper()
	request, err := http.NewRequestWithContext(d.t.Context(), method, d.url+route, strings.NewReader(body))
	if err != nil {
		d.t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	reply, err := io.ReadAll(response.Body)
	if closeErr := response.Body.Close(); err != nil || closeErr != nil {
		d.t.Fatal(err, closeErr)
	}
	if err := json.Unmarshal(reply, &s); err != nil || response.StatusCode != http.StatusOK {
		d.t.Fatalf("%s %s %s gave %s: %s", method, route, body, response.Status, reply)
	}
	return s
}

// signal gives the outcome of the process.
func (d *daemon) signal(signal os.Signal) error {
	d.t.Helper()
	if err := d.Process.Signal(signal); err != nil {
		d.t.Fatal(err)
	}
	return d.Wait()
}

func TestEveryAnsweredMoveOutlivesAKill(t *testing.T) {
	data := t.TempDir()
	d := startDaemon(t, data)
	d.call(http.MethodPost, "games", `{"game":"rush","players":["Red","Blue"],"round_s":3600}`)
	coins := 1
	for _, run := range []string{`{"move":"start"}`, `{"move":"resume"}`, `{"move":"resume"}`} {
		answered := d.call(http.MethodPost, "moves", run)
		for range 5 {
			answered = d.call(http.MethodPost, "moves", `{"move":"tip"}`)
			coins++
		}
		if err := d.signal(syscall.SIGKILL); err == nil {
			t.Fatal("the daemon ended in good order, so it was not killed")
		}
		d = startDaemon(t, data)
		if got := d.call(http.MethodGet, "state", ""); got.Phase != "paused" || got.Coins != coins || got.Revision <= answered.Revision {
			t.Fatalf("came back as %+v, want paused with %d coins, after revision %d", got, coins, answered.Revision)
		}
	}
}

func TestASecondDaemonIsRefusedAndTheFirstStopsCleanly(t *testing.T) {
	data := t.TempDir()
	first := startDaemon(t, data)
	second := serveCommand(t, data)
	said, err := second.CombinedOutput()
	if second.ProcessState.ExitCode() != failure || !strings.Contains(string(said), data) || !strings.Contains(string(said), "in use") {
		t.Errorf("the second daemon said %q, %v; want status 1 and the directory in use", said, err)
	}
	first.call(http.MethodGet, "state", "")
	if err := first.signal(syscall.SIGTERM); err != nil {
		t.Errorf("after SIGTERM: %v, want status 0", err)
	}
}

func TestRecipesAreImportedBesideADaemon(t *testing.T) {
	data := t.TempDir()
	run := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), "souschef", append(args, "--data", data)...)
		cmd.Env = append(os.Environ(), "GORACE="+promptExit)
		cmd.Stdin = strings.NewReader("name,colour,points,heat\nExample soup,red,3,2-4\n")
		said, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v: %s", args, err, said)
		}
		return string(said)
	}
	d := startDaemon(t, data)
	run("recipes", "import", "-")
	if err := d.signal(syscall.SIGTERM); err != nil {
		t.Errorf("after SIGTERM: %v, want status 0", err)
	}
	if book := run("recipes", "export"); !strings.Contains(book, "Example soup,red,3,2,4,") {
		t.Errorf("after the daemon stopped, the book is %q", book)
	}
}
