//go:build linux

package benchmarks

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

const phones = 50

// A feed is a kind of event stream.
type feed struct {
	name, path string
	// ending starts the last line that a listener needs of each change.
	ending string
}

var (
	pageFeed = feed{"the page", "/page/events?view=play", "event: tick"}
	apiFeed  = feed{"the API", "/api/v1/events", "data: "}
)

var languages = []string{"en", "ja", "ko"}

// open asks in HTTP/1.0, so that the lines come without chunk marks.
func (f feed) open(b *testing.B, address, language string) *net.TCPConn {
	conn, err := net.Dial("tcp", address)
	must(b, err)
	_, err = fmt.Fprintf(conn, "GET %s HTTP/1.0\r\nHost: localhost\r\nAccept-Language: %s\r\n\r\n", f.path, language)
	must(b, err)
	return conn.(*net.TCPConn)
}

// listeners are fifty phones in three languages, and one more that has stalled.
type listeners struct {
	b        *testing.B
	conns    []net.Conn
	received chan time.Time
	bytes    atomic.Int64
}

// listen connects the phones, and returns once each has received the current state.
func (f feed) listen(b *testing.B, address string) *listeners {
	stalled := f.open(b, address, "en")
	must(b, stalled.SetReadBuffer(1)) // It never reads, so the server's writes soon block.
	a := &listeners{b: b, conns: []net.Conn{stalled}, received: make(chan time.Time, phones)}
	for i := range phones {
		conn := f.open(b, address, languages[i%len(languages)])
		a.conns = append(a.conns, conn)
		go a.read(conn, []byte(f.ending))
	}
	b.Cleanup(a.close)
	a.waitForAll()
	return a
}

// read records when each change arrives. It skips heartbeats, which are ticks with no view.
func (a *listeners) read(conn net.Conn, ending []byte) {
	news := true
	lines := bufio.NewScanner(conn)
	for lines.Buffer(make([]byte, 64<<10), 1<<20); lines.Scan(); {
		a.bytes.Add(int64(len(lines.Bytes()) + 1))
		isPicture, isTick := bytes.Equal(lines.Bytes(), []byte("event: view")), bytes.Equal(lines.Bytes(), []byte(pageFeed.ending))
		if news = news || isPicture; news && bytes.HasPrefix(lines.Bytes(), ending) {
			news = !isTick
			select {
			case a.received <- time.Now():
			default: // Nobody is counting.
			}
		}
	}
}

// waitForAll waits until each phone has received one more change.
func (a *listeners) waitForAll() (last time.Time) {
	timeout := time.After(10 * time.Second)
	for range phones {
		select {
		case at := <-a.received:
			if at.After(last) {
				last = at
			}
		case <-timeout:
			a.b.Fatal("a phone has received nothing")
		}
	}
	return last
}

func (a *listeners) close() {
	for _, conn := range a.conns {
		_ = conn.Close() // The server may have hung up first.
	}
}

// call makes a request, which is a POST if it has a body. It returns an error unless the status is
// 200.
func call(ctx context.Context, address, path, body string) (string, error) {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(ctx, method, "http://"+address+path, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	reply, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s %s returned %s: %s", path, body, response.Status, reply)
	}
	return string(reply), errors.Join(err, response.Body.Close())
}

func fetch(b *testing.B, address, path, body string) string {
	reply, err := call(b.Context(), address, path, body)
	must(b, err)
	return reply
}
