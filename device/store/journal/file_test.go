package journal

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"souschef/device/store/disk"
	"souschef/device/testkit/disktest"
)

// fileOf returns a game's file with these moves.
func fileOf(t *testing.T, uid string, moves ...int) string {
	card, header := disktest.New(), sampleHeader
	s, _ := open(t, card)
	header.UID = uid
	s.Begin(header)
	for _, n := range moves {
		s.Append(move(n))
	}
	wantSaved(t, s.Flushed(), true)
	return card.Text(t, firstGame)
}

func TestAGameOutlivesWhatIsDoneToItsFile(t *testing.T) {
	uid := sampleHeader.UID
	for name, c := range map[string]struct {
		// put is "" for a file that is deleted.
		put string
		// files counts those left: the game's, and one for what was put there.
		files int
		// untouched is set if what was put there must still be there, byte for byte.
		untouched bool
	}{
		"deleted":                 {"", 1, false},
		"an older version":        {fileOf(t, uid, 1), 1, false},
		"the same with CRLF":      {strings.ReplaceAll(fileOf(t, uid, 1, 2), "\n", "\r\n"), 1, false},
		"a damaged version":       {strings.Replace(fileOf(t, uid, 1, 2), `"coins":2`, `"coins":7`, 1), 2, true},
		"another game, same size": {fileOf(t, strings.ToLower(uid), 1, 2), 2, true},
		"rubbish":                 {"rubbish", 2, true},
		"a version that parted":   {fileOf(t, uid, 1, 9), 2, false},
	} {
		t.Run(name, func(t *testing.T) {
			card := disktest.New()
			card.Put(t, firstGame, fileOf(t, uid, 1))
			s, _ := open(t, card)
			wantSaved(t, s.Append(move(2)), true)
			if c.put != "" {
				card.Put(t, firstGame, c.put)
			} else if err := card.Remove(firstGame); err != nil {
				t.Fatal(err)
			}
			wantSaved(t, s.Append(move(3)), true)
			wantSaved(t, s.Append(move(4)), true)

			after := card.Reboot(t, disktest.Drop)
			files := slices.Collect(maps.Values(after.Files()))
			if len(files) != c.files || c.untouched && !slices.Contains(files, c.put) {
				t.Errorf("the files are %q", files)
			}
			_, got := open(t, after)
			got.want(t, Intact, move(1), move(2), move(3), move(4))
			if first := stored(t, after, firstGame); got.Path != firstGame && first.header.UID == uid {
				t.Error("two files have one UID")
			}
		})
	}
}

func TestADeletedGameIsWrittenAgainWithNoFurtherMove(t *testing.T) {
	card := disktest.New()
	s, _ := open(t, card)
	s.Begin(sampleHeader)
	wantSaved(t, s.Append(move(1)), true)
	if err := errors.Join(card.Remove(firstGame), s.Close()); err != nil {
		t.Fatal(err)
	}
	stored(t, card, firstGame).want(t, Intact, move(1))
}

// swapping puts another file at a path just after that was opened for writing.
type swapping struct {
	*disktest.FS
	swap func()
}

func (s swapping) Append(path string) (disk.File, error) {
	defer s.swap()
	return s.FS.Append(path)
}

func TestAMoveThatWentIntoAReplacedFileIsWrittenAgain(t *testing.T) {
	card, other := disktest.New(), fileOf(t, "other", 8)
	s, _ := open(t, swapping{card, sync.OnceFunc(func() { card.Put(t, firstGame, other) })})
	wantSaved(t, s.Begin(sampleHeader), true)
	wantSaved(t, s.Append(move(1)), true)
	stored(t, card, firstGame).want(t, Intact, move(8))
	stored(t, card, secondGame).want(t, Intact, move(1))
}

func TestAnEarlierGameThatLosesItsNumberLeavesTheGameInPlayLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card, next := disktest.New(), sampleHeader
		s, _ := open(t, card)
		wantSaved(t, s.Begin(sampleHeader), true)
		card.SetReadOnly(true)
		s.Append(move(1))
		next.UID = "next"
		s.Begin(next)
		wantSaved(t, s.Append(move(2)), false)
		card.SetReadOnly(false)
		card.Put(t, firstGame, fileOf(t, "other", 8))
		awaitRetry()

		stored(t, card, firstGame).want(t, Intact, move(8))
		stored(t, card, secondGame).want(t, Intact, move(1))
		_, got := open(t, card.Reboot(t, disktest.Drop))
		got.want(t, Intact, move(2))
	})
}

func TestGamesThatWaitCanBeReadAndDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		card := disktest.New()
		s, _ := open(t, card)
		for i, uid := range []string{"a", "b", "c"} {
			header := sampleHeader
			header.UID = uid
			s.Begin(header)
			s.Flushed().Wait(t.Context())
			card.SetFull(true)
			wantSaved(t, s.Append(move(i)), false)
		}
		wantGames := func(archive Archive, want string) {
			t.Helper()
			numbers, err := archive.Numbers()
			got := ""
			for _, number := range numbers {
				header, last, endsErr := archive.HeaderAndLast(number)
				got, err = fmt.Sprint(got, header.UID, string(last.Move)), errors.Join(err, endsErr)
			}
			if got != want || err != nil {
				t.Errorf("the games are %s, %v; want %s", got, err, want)
			}
		}
		a, b, c := "a"+string(move(0).Move), "b"+string(move(1).Move), "c"+string(move(2).Move)
		wantGames(s.Archive(), a+b+c)
		if err := s.Delete(2, "b"); !errors.Is(err, ErrUnsaved) {
			t.Fatalf("deleting a game that could not be brought back returned %v", err)
		}
		wantGames(s.Archive(), a+b+c)
		card.SetFull(false)
		awaitRetry()
		if err := s.Delete(2, "b"); err != nil {
			t.Fatal(err)
		}
		wantGames(OpenArchive(card.Reboot(t, disktest.Drop), dataDir), a+c)
	})
}
