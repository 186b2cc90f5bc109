package journal

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/store/disk"
	"souschef/device/testkit/disktest"
)

func TestWritesFormat1(t *testing.T) {
	card := disktest.New()
	s, got := open(t, card)
	got.want(t, NoGame)

	s.Begin(sampleHeader)
	for _, r := range sampleRecords {
		wantSaved(t, s.Append(r), true)
	}
	if got, want := card.Text(t, firstGame), sample(t); got != want {
		t.Errorf("wrote:\n%swant:\n%s", got, want)
	}
}

func TestEachGameDrawsItsOwnUID(t *testing.T) {
	card := disktest.New()
	s, _ := open(t, card)
	s.Begin(Header{Game: sampleHeader.Game, Setup: sampleHeader.Setup})
	wantSaved(t, s.Begin(Header{Game: sampleHeader.Game, Setup: sampleHeader.Setup}), true)

	first, second := stored(t, card, firstGame).header.UID, stored(t, card, secondGame).header.UID
	if first == "" || second == "" || first == second {
		t.Errorf("the UIDs are %q and %q", first, second)
	}
}

func TestMoveIsCopiedOntoOneLine(t *testing.T) {
	card := disktest.New()
	s, _ := open(t, card)
	s.Begin(sampleHeader)
	buffer := []byte("\n{\n  \"name\": \"<Zoë>\\n\"\n}\n")
	s.Append(Record{Move: buffer})
	clear(buffer)

	wantSaved(t, s.Flushed(), true)
	stored(t, card, firstGame).want(t, Intact, Record{Move: []byte(`{"name":"<Zoë>\n"}`)})
}

func TestStalledCardBlocksNobodyAndGetsOneBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		s, _ := open(t, card)
		wantSaved(t, s.Begin(sampleHeader), true)
		synctest.Wait()
		before := card.Steps()
		wantSaved(t, s.Append(move(0)), true)
		stepsPerBatch := card.Steps() - before

		release := card.Stall()
		want := []Record{move(0)}
		for i := 1; i <= 100; i++ {
			s.Append(move(i))
			synctest.Wait()
			want = append(want, move(i))
		}
		before = card.Steps()
		release()
		wantSaved(t, s.Flushed(), true)

		stored(t, card, firstGame).want(t, Intact, want...)
		if got := card.Steps() - before; got != 2*stepsPerBatch {
			t.Errorf("took %d steps, want %d: the stalled batch and one more", got, 2*stepsPerBatch)
		}
	})
}

var faults = map[string]func(*disktest.FS, bool){
	"full":         (*disktest.FS).SetFull,
	"read-only":    (*disktest.FS).SetReadOnly,
	"failing sync": (*disktest.FS).SetSyncFails,
}

func wantFlip(t *testing.T, s *Store, saving bool) {
	t.Helper()
	<-s.Changed()
	if s.Saving() != saving {
		t.Fatalf("Saving() = %t", !saving)
	}
}

func TestCatchesUpAfterAFault(t *testing.T) {
	for name, setFault := range faults {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				card := disktest.New()
				s, _ := open(t, card)
				s.Begin(sampleHeader)
				wantSaved(t, s.Append(move(1)), true)

				setFault(card, true)
				wantSaved(t, s.Append(move(2)), false)
				wantFlip(t, s, false)
				stored(t, card, firstGame).want(t, Intact, move(1))
				for ms := range int64(5) {
					wantSaved(t, s.Append(Record{ClockMS: ms}), false)
					awaitRetry()
				}
				s.Append(move(3))
				s.Begin(sampleHeader)
				s.Append(move(4))
				awaitRetry()

				setFault(card, false)
				wantFlip(t, s, true)
				card = card.Reboot(t, disktest.Drop)
				stored(t, card, firstGame).want(t, Intact, move(1), move(2), Record{ClockMS: 4}, move(3))
				stored(t, card, secondGame).want(t, Intact, move(4))
			})
		})
	}
}

func TestBadCardShowsBeforeTheFirstMove(t *testing.T) {
	for _, name := range []string{"full", "read-only"} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				card := disktest.New()
				faults[name](card, true)
				s, got := open(t, card)
				got.want(t, NoGame)
				wantFlip(t, s, false)
				wantSaved(t, s.Begin(sampleHeader), false)
				s.Append(move(1))

				faults[name](card, false)
				wantFlip(t, s, true)
				stored(t, card, firstGame).want(t, Intact, move(1))
			})
		})
	}
}

func TestRealDirectoryThatCannotBeMadeYet(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		if err := os.WriteFile(dataDir, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		s, got := open(t, disk.OS)
		got.want(t, NoGame)
		wantSaved(t, s.Begin(sampleHeader), false)

		if err := os.Remove(dataDir); err != nil {
			t.Fatal(err)
		}
		awaitRetry()
		wantSaved(t, s.Append(move(1)), true)
		stored(t, disk.OS, firstGame).want(t, Intact, move(1))
	})
}

func TestCloseFailsOnlyIfSomethingIsLost(t *testing.T) {
	card := disktest.New()
	card.SetReadOnly(true)
	idle, _ := open(t, card)
	if err := idle.Close(); err != nil {
		t.Errorf("with nothing to save: %v", err)
	}

	used, _ := open(t, card)
	used.Begin(sampleHeader)
	if used.Close() == nil {
		t.Error("no error for a game that was lost")
	}
}

// resultOfSize returns a record whose body has the given size.
func resultOfSize(size int) Record {
	return Record{Result: json.RawMessage(`{"a":"` + strings.Repeat("x", size-len(`"result":{"a":""}`)) + `"}`)}
}

func TestLongestRecordIsReadBack(t *testing.T) {
	card := disktest.New()
	s, _ := open(t, card)
	s.Begin(sampleHeader)
	wantSaved(t, s.Append(resultOfSize(maxBody)), true)
	if got := stored(t, card, firstGame); got.Status != Intact || len(got.records) != 1 {
		t.Errorf("read %d records: %+v", len(got.records), got.Resumed)
	}
}

func TestBadRecordLeavesNoGap(t *testing.T) {
	for name, bad := range map[string]Record{
		"not JSON":        {Move: []byte(`{"move"`)},
		"not an object":   {Move: []byte(`null`)},
		"move and result": {Move: []byte(`{}`), Result: []byte(`{}`)},
		"move and mark":   {Move: []byte(`{}`), ClockMS: 1},
		"too long":        resultOfSize(maxBody + 1),
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				card := disktest.New()
				s, _ := open(t, card)
				s.Begin(sampleHeader)
				s.Append(move(1))
				wantSaved(t, s.Append(bad), false)
				wantSaved(t, s.Append(move(2)), false)
				wantFlip(t, s, false)

				s.Begin(sampleHeader)
				wantFlip(t, s, true)
				stored(t, card, firstGame).want(t, Intact, move(1))
			})
		})
	}
}

func TestAppendNeedsAGame(t *testing.T) {
	card := disktest.New()
	s, _ := open(t, card)
	wantSaved(t, s.Append(move(1)), false)
	wantSaved(t, s.Begin(Header{Game: "without a set-up"}), false)
	if s.Close() == nil {
		t.Error("no error for records that were lost")
	}
	if names, err := card.List(filepath.Dir(firstGame)); err != nil || len(names) > 0 {
		t.Errorf("stored %q (%v), want nothing", names, err)
	}
}
