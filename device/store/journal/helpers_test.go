package journal

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"souschef/device/store/disk"
)

const dataDir = "data"

var (
	quiet = slog.New(slog.DiscardHandler)

	firstGame  = filepath.Join(dataDir, "games", "000001.jsonl")
	secondGame = filepath.Join(dataDir, "games", "000002.jsonl")

	// What testdata/format1.jsonl holds.
	sampleHeader = Header{
		UID:      "J5QK2M7XWZC4RTB6NHD3VFYLPA",
		Game:     "rush",
		Date:     time.Date(2026, 3, 14, 19, 30, 0, 0, time.FixedZone("", 9*60*60)),
		Revision: 41,
		Setup:    json.RawMessage(`{"game":"rush","players":["Red","Blue"],"rounds":1}`),
	}
	sampleRecords = []Record{
		{Move: json.RawMessage(`{"move":"start"}`), Key: "phone-1", PlayedS: 12},
		{ClockMS: 0},
		{ClockMS: 1000},
		{Move: json.RawMessage(`{"move":"time-up","ms":240000}`), PlayedS: 252},
		{Move: json.RawMessage(`{"move":"count","coins":4}`), PlayedS: 270},
		{Result: json.RawMessage(`{"result":"lost"}`), PlayedS: 270},
	}
)

func sample(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "format1.jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func move(coins int) Record {
	return Record{Move: fmt.Appendf(nil, `{"move":"count","coins":%d}`, coins)}
}

// A replay is what a reader handed to its callbacks.
type replay struct {
	Resumed
	header  Header
	records []Record
}

func (r *replay) begin(h Header) error {
	r.header = h
	return nil
}

func (r *replay) each(record Record) error {
	r.records = append(r.records, record)
	return nil
}

func (r *replay) want(t *testing.T, status Status, records ...Record) {
	t.Helper()
	if r.Status != status {
		t.Errorf("outcome = %s (line %d: %v), want %s", r.Status, r.Line, r.Err, status)
	}
	if diff := cmp.Diff(records, r.records, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("records (-want +got):\n%s", diff)
	}
}

// open opens a store for the rest of the test, and resumes its latest game.
func open(tb testing.TB, fsys disk.FS) (*Store, *replay) {
	tb.Helper()
	s := Open(fsys, dataDir, quiet)
	tb.Cleanup(func() { _ = s.Close() }) // Some tests leave the SD card broken.
	var r replay
	r.Resumed = s.Resume(r.begin, r.each)
	return s, &r
}

// stored reads one game's file.
func stored(t *testing.T, fsys disk.FS, path string) *replay {
	t.Helper()
	file, err := fsys.Open(path)
	if err != nil {
		return &replay{Resumed: Resumed{Status: NoGame, Err: err}}
	}
	var r replay
	r.Resumed, _ = read(file, r.begin, r.each)
	if err := file.Close(); err != nil {
		t.Fatal(err)
	}
	return &r
}

func wantSaved(tb testing.TB, r Receipt, want bool) {
	tb.Helper()
	if got := r.Wait(tb.Context()); got != want {
		tb.Fatalf("saved = %t, want %t", got, want)
	}
}

// awaitRetry lets a store that is not saving try once more.
func awaitRetry() {
	time.Sleep(disk.RetryInterval)
	synctest.Wait()
}
