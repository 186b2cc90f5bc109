//go:build unix

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

var readyLine = regexp.MustCompile(`msg=ready .*address=(\S+)`)

// process is souschef in a process of its own, with no terminal.
type process struct {
	*exec.Cmd
	t   *testing.T
	url string
}

type state struct {
	Phase           string
	Coins, Revision int
	ClockMS         int64 `json:"clock_ms"`
	Saved           bool
	Rows            []string
}

// processTimeout ends a process that hangs.
const processTimeout = 5 * time.Minute

// A program is the command line that starts souschef, before souschef's own arguments.
type program []string

// testBinary is the test binary, which runs main under the name souschef.
var testBinary = program{"souschef"}

func (p program) command(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), processTimeout)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, p[0], slices.Concat(p[1:], args)...)
	cmd.Env = append(os.Environ(), "GORACE="+promptExit)
	return cmd
}

func (p program) serve(t *testing.T, data string) *exec.Cmd {
	t.Helper()
	config := filepath.Join(t.TempDir(), "souschef.toml")
	if err := os.WriteFile(config, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return p.command(t, "serve", "--sim", "--config", config, "--data", data, "--listen", "127.0.0.1:0")
}

// start returns once the daemon has logged that it is ready.
func (p program) start(t *testing.T, data string) *process {
	t.Helper()
	return awaitReady(t, p.serve(t, data))
}

func awaitReady(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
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
			return &process{cmd, t, match[1]}
		}
		t.Log(lines.Text())
	}
	t.Fatal("the daemon ended before it was ready")
	return nil
}

// send makes a request. It takes headers as alternating names and values.
func (d *process) send(method, path string, body io.Reader, headers ...string) (status int, reply string, err error) {
	request, err := http.NewRequestWithContext(d.t.Context(), method, d.url+path, body)
	if err != nil {
		return 0, "", err
	}
	for header := range slices.Chunk(headers, 2) {
		request.Header.Set(header[0], header[1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, "", err
	}
	content, err := io.ReadAll(response.Body)
	return response.StatusCode, string(content), errors.Join(err, response.Body.Close())
}

// call makes a request to the API that must succeed.
func (d *process) call(method, route, body string, headers ...string) (s state) {
	d.t.Helper()
	status, reply, err := d.send(method, "/api/v1/"+route, strings.NewReader(body), headers...)
	if err != nil || status != http.StatusOK || json.Unmarshal([]byte(reply), &s) != nil {
		d.t.Fatalf("%s %s %s returned %d %s, %v", method, route, body, status, reply, err)
	}
	return s
}

// signal sends a signal, and waits for the process to end.
func (d *process) signal(signal os.Signal) error {
	d.t.Helper()
	if err := d.Process.Signal(signal); err != nil {
		d.t.Fatal(err)
	}
	return d.Wait()
}

func TestASecondDaemonIsRefusedAndTheFirstStopsCleanly(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := testBinary.start(t, data)
	second := testBinary.serve(t, data)
	output, err := second.CombinedOutput()
	if second.ProcessState.ExitCode() != failure || !strings.Contains(string(output), data) || !strings.Contains(string(output), "in use") {
		t.Errorf("the second daemon said %q, %v; want status 1 and the directory in use", output, err)
	}
	first.call(http.MethodGet, "state", "")
	if err := first.signal(syscall.SIGTERM); err != nil {
		t.Errorf("after SIGTERM: %v, want status 0", err)
	}
}

func TestRecipesAreImportedBesideADaemon(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	run := func(args ...string) string {
		cmd := testBinary.command(t, append(args, "--data", data)...)
		cmd.Stdin = strings.NewReader("name,colour,points,heat\nExample soup,red,3,2-4\n")
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v: %s", args, err, output)
		}
		return string(output)
	}
	d := testBinary.start(t, data)
	run("recipes", "import", "-")
	if err := d.signal(syscall.SIGTERM); err != nil {
		t.Errorf("after SIGTERM: %v, want status 0", err)
	}
	if book := run("recipes", "export"); !strings.Contains(book, "Example soup,red,3,2,4,") {
		t.Errorf("after the daemon stopped, the book is %q", book)
	}
}
