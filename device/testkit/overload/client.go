package overload

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A request is a GET, unless it has a body. Its reply must have that status, and contain wantText.
type request struct {
	path, contentType string
	body              []byte
	status            int
	wantText          string
}

func (r request) send(ctx context.Context, url string) error {
	_, err := r.fetch(ctx, url)
	return err
}

// fetch is send, but also returns the reply.
func (r request) fetch(ctx context.Context, url string) (string, error) {
	method := http.MethodGet
	if r.body != nil {
		method = http.MethodPost
	}
	sent, err := http.NewRequestWithContext(ctx, method, url+r.path, bytes.NewReader(r.body))
	if err != nil {
		return "", err
	}
	sent.Header.Set("Content-Type", r.contentType)
	response, err := http.DefaultClient.Do(sent)
	if err != nil {
		return "", err
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return "", err
	}
	if response.StatusCode != r.status || !strings.Contains(string(body), r.wantText) {
		_, main, _ := strings.Cut(string(body), "<main")
		return "", fmt.Errorf("%s returned %d %.200s ... %.600s; want %d and %q", r.path, response.StatusCode, body, main, r.status, r.wantText)
	}
	return string(body), nil
}

// sendConcurrently sends each request n times, all together.
func sendConcurrently(ctx context.Context, url string, n int, requests ...request) error {
	var all errgroup.Group
	for range n {
		for _, r := range requests {
			all.Go(func() error { return r.send(ctx, url) })
		}
	}
	return all.Wait()
}

// hangUp sends a request, and disconnects as soon as it is written.
func (r request) hangUp(ctx context.Context, url string) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { cancel() }})
	_ = r.send(ctx, url) // It fails, since it is cancelled.
}
