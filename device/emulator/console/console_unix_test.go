//go:build unix

package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// ptyPair is a real terminal: the program gets tty, and the test plays the
// user at the other end.
type ptyPair struct {
	t         *testing.T
	user, tty *os.File
	output    *bufio.Reader
}

func openPTY(t *testing.T) *ptyPair {
	t.Helper()
	user, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(user.Close(), tty.Close()); err != nil {
			t.Error(err)
		}
	})
	return &ptyPair{t, user, tty, bufio.NewReader(user)}
}

// run calls Run on another goroutine, and reports its error or its panic.
func (p *ptyPair) run(ctx context.Context, box Box) <-chan string {
	ended := make(chan string, 1)
	go func() {
		defer func() {
			if r := recover(); r != nil {
				ended <- fmt.Sprint("panic: ", r)
			}
		}()
		ended <- fmt.Sprint("error: ", Run(ctx, p.tty, p.tty, box, Options{}))
	}()
	return ended
}

// await reads the output up to the end of text, and returns it.
func (p *ptyPair) await(text string) string {
	p.t.Helper()
	var seen strings.Builder
	for !strings.HasSuffix(seen.String(), text) {
		b, err := p.output.ReadByte()
		if err != nil {
			p.t.Fatalf("waiting for %q after %q: %v", text, seen.String(), err)
		}
		seen.WriteByte(b)
	}
	return seen.String()
}

func (p *ptyPair) modes() *term.State {
	p.t.Helper()
	state, err := term.GetState(int(p.tty.Fd()))
	if err != nil {
		p.t.Fatal(err)
	}
	return state
}

func TestEveryExitRestoresTheTerminal(t *testing.T) {
	tests := map[string]struct{ typed, want string }{
		"q":      {"q", "error: <nil>"},
		"Ctrl-C": {ctrlC, "error: <nil>"},
		"Ctrl-D": {ctrlD, "error: <nil>"},
		"cancel": {"", "error: <nil>"},
		"panic":  {" ", "panic: broken key"},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			p, box := openPTY(t), newFakeBox()
			box.act = func(context.Context) error { panic("broken key") }
			before := p.modes()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()

			ended := p.run(ctx, box)
			if got := p.await("R1/4 Ready"); !strings.HasPrefix(got, alternateScreen) {
				t.Errorf("began with %q", got)
			}
			if reflect.DeepEqual(p.modes(), before) {
				t.Fatal("the terminal is not raw")
			}
			if test.typed == "" {
				cancel()
			}
			fmt.Fprint(p.user, test.typed)

			if got := p.await(mainScreen); !strings.Contains(got, showCursor) || !strings.Contains(got, wrapOn) {
				t.Errorf("ended with %q", got)
			}
			if got := <-ended; !strings.HasPrefix(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
			if !reflect.DeepEqual(p.modes(), before) {
				t.Error("the terminal is still raw")
			}
		})
	}
}

func TestRunRespectsNoColourAndTheWindowSize(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	p := openPTY(t)
	ended := p.run(t.Context(), newFakeBox())
	if got := p.await(helpText); strings.Contains(got, resetStyle) {
		t.Errorf("wrote styles: %q", got)
	}

	// This is not the test's controlling terminal, so the kernel sends no signal.
	err := errors.Join(pty.Setsize(p.user, &pty.Winsize{Cols: 5, Rows: 2}), syscall.Kill(os.Getpid(), syscall.SIGWINCH))
	if err != nil {
		t.Fatal(err)
	}
	p.await(clearScreen + "\x1b[1;1H│R1/4\x1b[2;1H│7 st")
	fmt.Fprint(p.user, "q")
	p.await(mainScreen)
	<-ended
}

func TestIsTerminal(t *testing.T) {
	tty := openPTY(t).tty
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = null.Close() })

	t.Setenv("TERM", "xterm")
	if !IsTerminal(tty, tty) || IsTerminal(null, tty) || IsTerminal(tty, null) {
		t.Error("IsTerminal must hold when both files are terminals, and only then")
	}
	if err := Run(t.Context(), null, null, newFakeBox(), Options{}); err == nil {
		t.Error("Run took a file that is no terminal")
	}
	t.Setenv("TERM", "dumb")
	if IsTerminal(tty, tty) {
		t.Error("a dumb terminal cannot show the box")
	}
}
