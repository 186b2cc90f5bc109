package main

import (
	"bufio"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	// capped limits a process to 192 MiB of data; a Pi Zero has 512 MiB in all. Each thread's
	// stack counts in full, so the threads are kept few and small.
	capped = `ulimit -d 196608 && ulimit -s 1024 && GOMAXPROCS=2 exec "$@"`

	rushSetup    = `{"game":"rush","players":["Red"]}`
	recipeHeader = "name,colour,points,heat\n"
)

// cappedDaemon returns the command as it is shipped, with its memory capped.
func cappedDaemon(t *testing.T) program {
	t.Helper()
	path, err := sharedBinary()
	check(t, err)
	return program{"sh", "-c", capped, "sh", path}
}

// A sender passes input to a command or a route. It returns the exit status or the HTTP status,
// and the output.
type sender func(t *testing.T, input io.Reader) (status int, output string)

// A limit describes one bound on the input of one sender.
type limit struct {
	name    string
	sender  sender
	sized   func(size int) string
	most    int
	refusal int
	// words must be in the refusal.
	words string
}

func TestLimitsOnTheBuiltCommand(t *testing.T) {
	t.Parallel()
	p := cappedDaemon(t)
	replay := p.viaStdin(func(*testing.T) []string { return []string{"replay", "--json", "-"} })
	importing := p.viaStdin(func(t *testing.T) []string { return []string{"recipes", "import", "-", "--data", t.TempDir()} })
	api, form := p.viaPost("application/json"), p.viaPost("application/x-www-form-urlencoded")
	upload := p.viaPost("text/csv")("/page/recipes/import")

	padded := func(start, padding string) func(int) string {
		return func(size int) string { return start + strings.Repeat(padding, size-len(start)) }
	}
	named := func(format string) func(int) string {
		return func(size int) string { return fmt.Sprintf(format, strings.Repeat("寿", size)) }
	}
	setupNamed, tileNamed := named(`{"game":"rush","players":["%s"]}`), named(recipeHeader+"%s,red,3,2-4")
	dishNamed := named(`{"game":"alacarte","players":["A","B"]}` + "\n" + `{"move":"pick","player":1,"dish":{"name":"%s","colour":"red","points":1,"heat":[1,2]}}`)
	rows := func(n int) string { return recipeHeader + strings.Repeat(",red,3,2-4\n", n) }
	moves := func(n int) string { return rushSetup + strings.Repeat("\n"+fix, n) }
	// The last of two fields with one name counts, so these are valid moves.
	withHiddenValue := func(value string) string { return `{"move":"fix","coins":` + value + `,"coins":5}` }
	nested := func(n int) string { return withHiddenValue(strings.Repeat("[", n-1) + strings.Repeat("]", n-1)) }
	withValues := func(n int) string { return withHiddenValue("[" + strings.Repeat("0,", n-5) + "0]") }
	after := func(start string, sized func(int) string) func(int) string {
		return func(size int) string { return start + sized(size) }
	}
	const tooLarge = http.StatusRequestEntityTooLarge

	for _, l := range []limit{
		{"a line in replay", replay, padded(rushSetup, " "), 64 << 10, failure, "64 KiB"},
		{"a set-up by the API", api("/api/v1/games"), padded(rushSetup, " "), 64 << 10, tooLarge, "64 KiB"},
		{"a move by the API", api("/api/v1/moves"), padded(fix, " "), 64 << 10, tooLarge, "64 KiB"},
		{"a form", form("/page/moves"), padded("t.move=start", "+"), 64 << 10, tooLarge, "64 KiB"},
		{"depth in replay", replay, after(rushSetup+"\n", nested), 16, failure, "16 levels"},
		{"depth by the API", api("/api/v1/moves"), nested, 16, http.StatusBadRequest, "16 levels"},
		{"depth on the page", form("/page/moves"), after("settled=", nested), 16, http.StatusBadRequest, "16 levels"},
		{"values in replay", replay, after(rushSetup+"\n", withValues), 1000, failure, "1000 values"},
		{"values by the API", api("/api/v1/moves"), withValues, 1000, tooLarge, "1000 values"},
		{"values on the page", form("/page/moves"), after("settled=", withValues), 1000, tooLarge, "1000 values"},
		{"moves in replay", replay, moves, 100_000, failure, "100000 moves"},
		{"a player in replay", replay, setupNamed, 40, failure, "40 characters"},
		{"a dish in replay", replay, dishNamed, 40, failure, "40 characters"},
		{"a player by the API", api("/api/v1/games"), setupNamed, 40, tooLarge, "40 characters"},
		{"an event by the API", api("/api/v1/moves"), named(`{"move":"event","name":"%s"}`), 40, tooLarge, "40 characters"},
		{"a player on the page", form("/page/games"), named("t.game=rush&T.players=%s"), 40, tooLarge, "40 characters"},
		{"a rename on the page", form("/page/players"), named("t.player=Red&t.rename=%s"), 40, tooLarge, "40 characters"},
		{"a tile on the page", form("/page/recipes"), named("t.dish.name=%s&t.dish.colour=red&n.dish.points=1&N.dish.heat=1,2"), 40, tooLarge, "40 characters"},
		{"a tile in an import", importing, tileNamed, 40, failure, "40 characters"},
		{"a tile in an upload", upload, tileNamed, 40, tooLarge, "40 characters"},
		{"bytes of an import", importing, padded(rows(1), "\n"), 1 << 20, failure, "1 MiB"},
		{"bytes of an upload", upload, padded(rows(1), "\n"), 1 << 20, tooLarge, "1 MiB"},
		{"rows of an import", importing, rows, 1000, failure, "1000 rows"},
		{"rows of an upload", upload, rows, 1000, tooLarge, "1000 rows"},
	} {
		t.Run(l.name, l.try)
	}
	t.Run("moves by the API", func(t *testing.T) { p.tryLastMove(t, "/api/v1/moves", fix) })
	t.Run("moves on the page", func(t *testing.T) { p.tryLastMove(t, "/page/moves", `settled={"move":"event"}`) })
	t.Run("streams of the API", func(t *testing.T) { p.tryStreams(t, "/api/v1/events", "/page/events?view=play") })
	t.Run("streams of the page", func(t *testing.T) { p.tryStreams(t, "/page/events?view=play", "/api/v1/events") })
}

const fix = `{"move":"fix","coins":5}`

func (l limit) try(t *testing.T) {
	t.Parallel()
	if status, output := l.sender(t, strings.NewReader(l.sized(l.most))); status != success && status != http.StatusOK {
		t.Errorf("at the limit: %d %.300s", status, output)
	}
	past := l.sized(l.most + 1)
	inputs := map[string]io.Reader{"just past the limit": strings.NewReader(past)}
	if strings.HasSuffix(l.words, "iB") {
		inputs["with no end"] = io.MultiReader(strings.NewReader(past), endless(past[len(past)-1]))
	}
	for name, input := range inputs {
		if status, output := l.sender(t, input); status != l.refusal || !strings.Contains(output, l.words) {
			t.Errorf("%s: %d %.300s; want %d and %q", name, status, output, l.refusal, l.words)
		}
	}
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func (p program) viaStdin(args func(*testing.T) []string) sender {
	return func(t *testing.T, input io.Reader) (int, string) {
		var output strings.Builder
		cmd := p.command(t, args(t)...)
		cmd.Stdin, cmd.Stderr = input, &output
		if err := cmd.Run(); cmd.ProcessState == nil {
			t.Fatal(err)
		}
		return cmd.ProcessState.ExitCode(), output.String()
	}
}

// viaPost returns senders that post to a daemon with a game in play, and check that it still
// answers afterwards.
func (p program) viaPost(contentType string) func(path string) sender {
	return func(path string) sender {
		return func(t *testing.T, input io.Reader) (int, string) {
			data := t.TempDir()
			storeGame(t, data, 0)
			d := p.start(t, data)
			d.call(http.MethodPost, "sim/keys/plus", "") // Once this is answered, the players are in the roster.
			status, output := d.postWhileReading(path, contentType, input)
			d.call(http.MethodGet, "state", "")
			return status, output
		}
	}
}

// postWhileReading reads the reply while it is still sending the body. Go's client may fail when a
// server refuses a request and stops reading it.
func (d *process) postWhileReading(path, contentType string, body io.Reader) (status int, output string) {
	d.t.Helper()
	request, requestErr := http.NewRequestWithContext(d.t.Context(), http.MethodPost, d.url+path, body)
	conn, dialErr := new(net.Dialer).DialContext(d.t.Context(), "tcp", strings.TrimPrefix(d.url, "http://"))
	if err := errors.Join(requestErr, dialErr); err != nil {
		d.t.Fatal(err)
	}
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Idempotency-Key", "once")
	go func() { _ = request.Write(conn) }() // The reply is what counts.
	response, err := http.ReadResponse(bufio.NewReader(conn), request)
	if err != nil {
		d.t.Fatal(err)
	}
	reply, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close(), conn.Close()); err != nil {
		d.t.Fatal(err)
	}
	return response.StatusCode, string(reply)
}

func (p program) tryLastMove(t *testing.T, path, move string) {
	t.Parallel()
	data := t.TempDir()
	storeGame(t, data, 100_000-1)
	d := p.start(t, data)
	for i, want := range []int{http.StatusOK, http.StatusTooManyRequests} {
		status, output, err := d.send(http.MethodPost, path, strings.NewReader(move),
			"Content-Type", "application/x-www-form-urlencoded", "Idempotency-Key", fmt.Sprint(i))
		if err != nil || status != want || want != http.StatusOK && !strings.Contains(output, "100000 moves") {
			t.Errorf("move %d returned %d %.300s, %v; want %d", 100_000+i, status, output, err, want)
		}
	}
	// The history must still serve such a long game.
	if status, output, err := d.send(http.MethodGet, "/game.jsonl?id=1", nil); err != nil || strings.Count(output, `"move"`) != 100_000 {
		t.Errorf("its export returned %d with %d moves, %v", status, strings.Count(output, `"move"`), err)
	}
	if status, _, err := d.send(http.MethodGet, "/game?id=1", nil); err != nil || status != http.StatusOK {
		t.Errorf("its score sheet returned %d, %v", status, err)
	}
}

// storeGame writes a game in format 1, which is quicker than playing it.
func storeGame(t *testing.T, data string, moves int) {
	var file []byte
	body := `"format":1,"uid":"stored","game":"rush","revision":1,"setup":` + rushSetup
	for n := range moves + 1 {
		line := fmt.Appendf(nil, `{"n":%d,%s`, n+1, body)
		file, body = fmt.Appendf(file, "%s,\"crc\":\"%08x\"}\n", line, crc32.ChecksumIEEE(line)), `"move":`+fix
	}
	dir := filepath.Join(data, "games")
	if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, "000001.jsonl"), file, 0o600)); err != nil {
		t.Fatal(err)
	}
}

// tryStreams opens as many streams as are allowed on one path, and checks that both paths then
// refuse another.
func (p program) tryStreams(t *testing.T, path, otherPath string) {
	t.Parallel()
	d := p.start(t, t.TempDir())
	for n := range 128 {
		if status := d.openStream(path); status != http.StatusOK {
			t.Fatalf("stream %d got %d", n+1, status)
		}
	}
	for _, path := range []string{path, otherPath} {
		if status := d.openStream(path); status != http.StatusTooManyRequests {
			t.Fatalf("one more at %s got %d", path, status)
		}
		if _, output, err := d.send(http.MethodGet, path, nil); !strings.Contains(output, "128 event streams") {
			t.Errorf("one more at %s was told %q, %v", path, output, err)
		}
	}
	d.call(http.MethodPost, "games", rushSetup)
}

// openStream opens an event stream, and leaves it open until the test ends.
func (d *process) openStream(path string) (status int) {
	request, err := http.NewRequestWithContext(d.t.Context(), http.MethodGet, d.url+path, nil)
	if err != nil {
		d.t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = response.Body.Close() }) // The stream is cut on purpose.
	return response.StatusCode
}
