package web_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"souschef/device/internal/box"
	"souschef/device/internal/config"
	"souschef/device/internal/disk"
	"souschef/device/internal/web"
)

const phones = 50

// BenchmarkFiftyPhones times a move from its POST until the last phone has read it.
func BenchmarkFiftyPhones(b *testing.B) {
	b.Run("all listening", func(b *testing.B) { fanOut(b, 0) })
	b.Run("one more stalled", func(b *testing.B) { fanOut(b, 1) })
}

func fanOut(b *testing.B, stalled int) {
	address := serveOnLoopback(b)
	mustPost(b, address, "games", `{"game":"rush","players":["A","B","C","D"],"round_s":3600}`)
	mustPost(b, address, "moves", start)
	for range stalled {
		// It never reads, and its small window leaves the server no slack.
		if err := openStream(b, address).SetReadBuffer(1); err != nil {
			b.Fatal(err)
		}
	}
	heard := make(chan time.Time, phones)
	for range phones {
		go hear(openStream(b, address), heard)
	}
	lastHeard := func() (last time.Time) {
		for range phones {
			if at := <-heard; at.After(last) {
				last = at
			}
		}
		return last
	}
	lastHeard()

	var delays []time.Duration
	for b.Loop() {
		sent := time.Now()
		mustPost(b, address, "moves", tip)
		delays = append(delays, lastHeard().Sub(sent))
	}
	slices.Sort(delays)
	for _, p := range []int{50, 99} {
		b.ReportMetric(delays[len(delays)*p/100].Seconds()*1000, fmt.Sprintf("p%d-ms", p))
	}
}

func hear(conn net.Conn, heard chan<- time.Time) {
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "data: ") {
			heard <- time.Now()
		}
	}
}

func serveOnLoopback(b *testing.B) (address string) {
	emulated, err := box.Emulate(config.Default(), box.Storage{FS: disk.OS, Dir: b.TempDir()}, quiet)
	if err != nil {
		b.Fatal(err)
	}
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	server := web.NewServer(web.Parts{Table: emulated.Table, Log: quiet})
	var running sync.WaitGroup
	b.Cleanup(running.Wait)
	for _, run := range []func(context.Context) error{emulated.Run, func(ctx context.Context) error { return web.Serve(ctx, server, socket) }} {
		running.Go(func() {
			if err := run(b.Context()); err != nil {
				b.Error(err)
			}
		})
	}
	return socket.Addr().String()
}

// openStream asks in HTTP/1.0, so that the lines come without chunk marks.
func openStream(b *testing.B, address string) *net.TCPConn {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = conn.Close() }) // The server has hung up by then.
	fmt.Fprint(conn, "GET /api/v1/events HTTP/1.0\r\nHost: localhost\r\n\r\n")
	return conn.(*net.TCPConn)
}

func mustPost(b *testing.B, address, route, body string) {
	response, err := http.Post("http://"+address+"/api/v1/"+route, "application/json", strings.NewReader(body))
	if err != nil {
		b.Fatal(err)
	}
	got, err := io.ReadAll(response.Body)
	if closeErr := response.Body.Close(); err != nil || closeErr != nil || response.StatusCode != http.StatusOK {
		b.Fatalf("%s gave %s: %v, %v", body, got, err, closeErr)
	}
}
