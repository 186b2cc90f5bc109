package web_test

import (
	"bufio"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"souschef/device/testkit/leakcheck"
	"souschef/device/web/stream"
)

func TestASlowUploadIsNotTakenForADeadConnection(t *testing.T) {
	withBox(t, func(t *testing.T, r *rig) {
		var file bytes.Buffer
		if _, err := r.box.Backups.Write(t.Context(), &file); err != nil {
			t.Fatal(err)
		}
		phone := r.dial(r.serveWith(r.box.NewServer()), fmt.Sprintf("POST /backup HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n", file.Len()))
		for part := range slices.Chunk(file.Bytes(), 10) {
			time.Sleep(20 * time.Second)
			if _, err := phone.Write(part); err != nil {
				t.Fatal(err)
			}
		}
		if status, _ := bufio.NewReader(phone).ReadString('\n'); !strings.Contains(status, "200") {
			t.Errorf("the upload got %q", status)
		}
	})
}

func TestDeadConnectionsReleaseTheirStreamsAndGoroutines(t *testing.T) {
	const get, host = "GET ", " HTTP/1.1\r\nHost: localhost\r\n"
	streams := []string{"/api/v1/events", "/page/events?view=play", "/page/events?view=box", "/page/events?view=history"}
	unfinished := []string{
		"", get + "/", get + "/" + host + "\r\n", get + "/backup.tar.gz" + host + "\r\n",
		postGames + "Content-Length: 99\r\n\r\n{",
		"POST /page/moves" + host + "Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\nt.",
		"POST /page/recipes/import" + host + "Content-Length: 99\r\n\r\nname,",
		"POST /backup" + host + "Content-Length: 99\r\n\r\n\x1f",
	}
	withBox(t, func(t *testing.T, r *rig) {
		w := r.serveWith(r.box.NewServer())
		r.post("games", twoPlayers).want(200, nil)
		baseline := leakcheck.Goroutines()

		// Each reads the start of its reply and no more.
		open := func(path string) string {
			status, _ := bufio.NewReaderSize(r.dial(w, get+path+host+"\r\n"), 1<<20).ReadString('\n')
			return status
		}
		for range 2 {
			for i := range stream.MaxOpen {
				if status := open(streams[i%len(streams)]); !strings.Contains(status, "200") {
					t.Fatalf("stream %d got %q", i+1, status)
				}
			}
			if status := open(streams[1]); !strings.Contains(status, "429") {
				t.Fatalf("one stream too many got %q", status)
			}
			for _, sent := range unfinished {
				r.dial(w, sent)
			}
			time.Sleep(70 * time.Second)
			if now := leakcheck.Goroutines(); now != baseline {
				t.Fatalf("there were %d goroutines, and now there are %d", baseline, now)
			}
		}
	})
}
