//go:build overload

package main

import (
	"net/http"
	"syscall"
	"testing"

	"souschef/device/testkit/overload"
)

func TestTheDaemonOutlivesEachOverloadAndStartsAgain(t *testing.T) {
	t.Parallel()
	p := cappedDaemon(t)
	for _, input := range overload.Inputs() {
		t.Run(input.Name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			d := p.start(t, data)
			if err := input.Send(t.Context(), d.url); err != nil {
				t.Fatal(err)
			}
			if err := d.signal(syscall.SIGTERM); err != nil {
				t.Fatalf("after SIGTERM: %v, want status 0", err)
			}

			d = p.start(t, data) // It resumes the latest game that was restored.
			if err := overload.Browse(t.Context(), d.url); err != nil {
				t.Fatal(err)
			}
			d.call(http.MethodPost, "games", rushSetup)
			if got := d.call(http.MethodPost, "moves", `{"move":"start"}`); got.Phase != "action" || !got.Saved {
				t.Errorf("a new round began as %+v", got)
			}
		})
	}
}
