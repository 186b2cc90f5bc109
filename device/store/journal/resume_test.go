package journal

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"souschef/device/testkit/disktest"
)

// The sample stands for the games on people's boxes. Never change it.
func TestFormat1OpensWhole(t *testing.T) {
	card := disktest.New()
	card.Put(t, firstGame, sample(t))

	_, got := open(t, card)
	got.want(t, Intact, sampleRecords...)
	if diff := cmp.Diff(sampleHeader, got.header); diff != "" {
		t.Errorf("header (-want +got):\n%s", diff)
	}
}

// copies returns the contents of the damaged games that were kept.
func copies(t *testing.T, card *disktest.FS) (texts []string) {
	t.Helper()
	dir := filepath.Dir(firstGame)
	names, err := card.List(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if strings.Contains(name, ".damaged-") || strings.Contains(name, ".torn-") {
			texts = append(texts, card.Text(t, filepath.Join(dir, name)))
		}
	}
	return texts
}

func TestPlayGoesOnFromTheGoodPart(t *testing.T) {
	clean := sample(t)
	lines := strings.SplitAfter(clean, "\n")
	pick := func(numbers ...int) (text string) {
		for _, n := range numbers {
			text += lines[n-1]
		}
		return text
	}
	altered := strings.Replace(clean, "240000", "240001", 1)
	lastAltered := strings.Replace(clean, "lost", "won", 1)

	for _, test := range []struct {
		name, text    string
		status        Status
		line, records int
	}{
		{"byte-order mark", byteOrderMark + clean, Intact, 0, 6},
		{"CRLF", strings.ReplaceAll(clean, "\n", "\r\n"), Intact, 0, 6},
		{"blank lines", "\n" + strings.ReplaceAll(clean, "\n", " \n\t\n") + " ", Intact, 0, 6},
		{"no final newline", strings.TrimSpace(clean), Intact, 0, 6},
		{"only a header", strings.TrimSpace(pick(1)), Intact, 0, 0},
		{"note from a later version", clean + string(appendLine(nil, 8, body(`"note":1`))), Intact, 0, 6},
		{"torn tail", clean[:len(clean)-2], Trimmed, 7, 5},
		{"tail of zeros", clean + "\x00\x00\x00", Damaged, 8, 6},
		{"torn opening", clean + `{"n`, Trimmed, 8, 6},
		{"end overwritten with zeros", clean[:len(clean)-20] + strings.Repeat("\x00", 20), Damaged, 7, 5},
		{"tail of another line", clean + `{"n":9,"mo`, Damaged, 8, 6},
		{"altered line", altered, Damaged, 5, 3},
		{"altered line after blank ones", "\n\n" + altered, Damaged, 7, 3},
		{"altered last line", lastAltered, Damaged, 7, 5},
		{"altered last line with no newline", strings.TrimSpace(lastAltered), Damaged, 7, 5},
		{"lost line", pick(1, 2, 4, 5), Damaged, 3, 1},
		{"doubled line", pick(1, 2, 2, 3), Damaged, 3, 1},
		{"swapped lines", pick(1, 2, 4, 3), Damaged, 3, 1},
		{"endless line", pick(1, 2) + strings.Repeat("x", maxLine+1), Damaged, 3, 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			card := disktest.New()
			card.Put(t, firstGame, test.text)
			good := slices.Clone(sampleRecords[:test.records])

			s, got := open(t, card)
			got.want(t, test.status, good...)
			if !got.Playable() || got.Line != test.line || got.Path != firstGame {
				t.Errorf("resumed = %+v, want it playable, at line %d", got.Resumed, test.line)
			}
			wantSaved(t, s.Append(move(1)), true)

			card = card.Reboot(t, disktest.Drop)
			stored(t, card, firstGame).want(t, Intact, append(good, move(1))...)
			var wantCopies []string
			if test.status != Intact {
				wantCopies = []string{test.text}
			}
			if got := copies(t, card); !slices.Equal(got, wantCopies) {
				t.Errorf("copies = %.80q, want %.80q", got, wantCopies)
			}
		})
	}
}

func TestUnplayableGameIsLeftUntouched(t *testing.T) {
	clean := sample(t)
	errRules := errors.New("the rules have changed")
	refuseHeader := func(Header) error { return errRules }
	refuseCount := func(r Record) error {
		if strings.Contains(string(r.Move), "count") {
			return errRules
		}
		return nil
	}
	accept := new(replay).begin

	for _, test := range []struct {
		name, text string
		begin      func(Header) error
		status     Status
		line       int
	}{
		{"newer format", `{"format":2,"sha":"?"}` + "\nanything", accept, Newer, 1},
		{"empty file", "", accept, Unreadable, 1},
		{"altered header", strings.Replace(clean, "Red", "Rod", 1), accept, Unreadable, 1},
		{"not a header", string(appendLine(nil, 1, body(`"clock_ms":0`))), accept, Unreadable, 1},
		{"refused set-up", clean, refuseHeader, Refused, 1},
		{"refused move before a torn tail", clean + `{"n"`, accept, Refused, 6},
	} {
		t.Run(test.name, func(t *testing.T) {
			card := disktest.New()
			card.Put(t, firstGame, test.text)
			s := Open(card, dataDir, quiet)

			got := s.Resume(test.begin, refuseCount)
			if got.Playable() || got.Status != test.status || got.Line != test.line {
				t.Errorf("resumed = %+v, want %s at line %d", got, test.status, test.line)
			}
			if errors.Is(got.Err, errRules) != (test.status == Refused) {
				t.Errorf("the error is %v", got.Err)
			}

			s.Begin(sampleHeader)
			s.Append(move(1))
			if err := s.Close(); err != nil {
				t.Fatal(err)
			}
			stored(t, card, secondGame).want(t, Intact, move(1))
			if got := card.Text(t, firstGame); got != test.text {
				t.Errorf("the file became %q", got)
			}
		})
	}
}

func TestReadErrorIsNotTakenForATornTail(t *testing.T) {
	clean := sample(t)
	failing := io.MultiReader(strings.NewReader(clean[:len(clean)-9]), iotest.ErrReader(syscall.EIO))
	var r replay
	if got, _ := read(failing, r.begin, r.each); got.Status != Unreadable || !errors.Is(got.Err, syscall.EIO) {
		t.Errorf("resumed = %+v, want it unreadable", got)
	}
}

func TestDamagedGameIsNotCutBeforeItsCopyIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		damaged := strings.Replace(sample(t), "start", "stort", 1)
		card := disktest.New()
		card.Put(t, firstGame, damaged)
		card.SetSyncFails(true)

		s, _ := open(t, card)
		wantSaved(t, s.Append(move(1)), false)
		awaitRetry()
		if got := card.Text(t, firstGame); got != damaged {
			t.Fatalf("the file became %q", got)
		}

		card.SetSyncFails(false)
		awaitRetry()
		stored(t, card, firstGame).want(t, Intact, move(1))
		if got := copies(t, card); !slices.Equal(got, []string{damaged}) {
			t.Errorf("copies = %q", got)
		}
	})
}

func TestLatestGameHasTheHighestNumber(t *testing.T) {
	card := disktest.New()
	dir := filepath.Dir(firstGame)
	for _, name := range []string{"999999.jsonl", "2000000.jsonl.tmp", "3000000", "04000000.jsonl", "notes.jsonl"} {
		card.Put(t, filepath.Join(dir, name), "not this one")
	}
	card.Put(t, filepath.Join(dir, "1000000.jsonl"), sample(t))

	s, got := open(t, card)
	got.want(t, Intact, sampleRecords...)
	wantSaved(t, s.Begin(sampleHeader), true)
	stored(t, card, filepath.Join(dir, "1000001.jsonl")).want(t, Intact)
}
