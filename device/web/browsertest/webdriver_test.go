//go:build browser

package browsertest

import (
	"bufio"
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

//go:embed testdata/webkit.js
var webKitFinder string

// webKit is a window of WebKitGTK, which has Safari's engine, driven over WebDriver.
type webKit struct {
	t       *testing.T
	kitchen *kitchen
	// address is the driver's, and then its session's.
	address string
}

// launch starts a program that ends with the test, after the clean-ups that are added later.
func launch(t *testing.T, name string, prepare func(*exec.Cmd)) {
	t.Helper()
	ctx, stop := context.WithCancel(context.WithoutCancel(t.Context()))
	cmd := exec.CommandContext(ctx, name)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = waitLimit
	prepare(cmd)
	t.Cleanup(func() {
		stop()
		t.Logf("%s ended: %v", name, cmd.Wait())
	})
	must(t, cmd.Start())
}

// newDisplay starts an X server with no screen, since WebKitGTK cannot run without one.
func newDisplay(t *testing.T) string {
	t.Helper()
	var output *bufio.Reader
	launch(t, "Xvfb", func(cmd *exec.Cmd) {
		cmd.Args = append(cmd.Args, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
		pipe, err := cmd.StdoutPipe()
		must(t, err)
		output = bufio.NewReader(pipe)
	})
	number, err := output.ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func (k *kitchen) newWebKit() *webKit {
	t := k.t
	t.Helper()
	display, port := newDisplay(t), freePort(t)
	launch(t, "WebKitWebDriver", func(cmd *exec.Cmd) {
		cmd.Args = append(cmd.Args, "--host=127.0.0.1", "--port="+port)
		cmd.Env = append(os.Environ(), "DISPLAY="+display, "GDK_BACKEND=x11", "NO_AT_BRIDGE=1", "GIO_USE_PROXY_RESOLVER=dummy", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	})
	w := &webKit{t: t, kitchen: k, address: "http://127.0.0.1:" + port}
	eventually(t, func() error { return w.call(http.MethodGet, "/status", nil, nil) })

	var session struct{ SessionID string }
	acceptPrompts := map[string]any{"alwaysMatch": map[string]any{"unhandledPromptBehavior": "accept"}}
	must(t, w.call(http.MethodPost, "/session", map[string]any{"capabilities": acceptPrompts}, &session))
	w.address += "/session/" + session.SessionID
	t.Cleanup(func() { must(t, w.call(http.MethodDelete, "", nil, nil)) })
	return w
}

// call sends one WebDriver command, and decodes its value into result unless that is nil.
func (w *webKit) call(method, path string, params map[string]any, result any) error {
	var body bytes.Buffer
	if params != nil {
		must(w.t, json.NewEncoder(&body).Encode(params))
	}
	// A browser's first start on a slow machine is the longest wait.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(w.t.Context()), 2*time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, w.address+path, &body)
	must(w.t, err)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { must(w.t, reply.Body.Close()) }()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(reply.Body).Decode(&answer); {
	case err != nil:
		return err
	case reply.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (w *webKit) open(path string) {
	w.t.Helper()
	must(w.t, w.call(http.MethodPost, "/url", map[string]any{"url": w.kitchen.network.URL + path}, nil))
}

// find returns the WebDriver ID of a visible element that matches the selector and holds the text.
func (w *webKit) find(selector, text string, toTap bool) (string, error) {
	var element map[string]string
	err := w.call(http.MethodPost, "/execute/sync", map[string]any{
		"script": "return (" + webKitFinder + ")(...arguments)", "args": []any{selector, text, toTap},
	}, &element)
	return element["element-6066-11e4-a52e-4f735466cecf"], err // The standard's key for an element.
}

func (w *webKit) see(selector, text string) {
	w.t.Helper()
	eventually(w.t, func() error {
		_, err := w.find(selector, text, false)
		return err
	})
}

func (w *webKit) tap(selector, text string) {
	w.t.Helper()
	eventually(w.t, func() error {
		element, err := w.find(selector, text, true)
		if err != nil {
			return err
		}
		return w.call(http.MethodPost, "/element/"+element+"/click", map[string]any{}, nil)
	})
}
