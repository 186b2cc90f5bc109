package disktest_test

import (
	"errors"
	"io"
	"testing"

	"souschef/device/store/disk"
	"souschef/device/testkit/disktest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func appendUnsynced(t *testing.T, card *disktest.FS, path, text string) disk.File {
	t.Helper()
	file, err := card.Append(path)
	must(t, err)
	_, err = io.WriteString(file, text)
	must(t, err)
	return file
}

func TestRebootLosesWhatWasNotSynced(t *testing.T) {
	card := disktest.New()
	card.Put(t, "dir/old", "safe ")
	appendUnsynced(t, card, "dir/old", "1234")
	must(t, card.Rename("dir/old", "dir/new"))

	for loss, want := range map[disktest.Loss]struct{ path, text string }{
		disktest.Drop: {"dir/old", "safe "},
		disktest.Tear: {"dir/new", "safe 12"},
		disktest.Hole: {"dir/new", "safe \x00\x0034"},
		disktest.Keep: {"dir/new", "safe 1234"},
	} {
		if got := card.Reboot(t, loss).Text(t, want.path); got != want.text {
			t.Errorf("%s: %s holds %q, want %q", loss, want.path, got, want.text)
		}
	}
	if err := card.Remove("dir/new"); !errors.Is(err, disktest.ErrNoPower) {
		t.Errorf("a step on the old card: %v, want ErrNoPower", err)
	}
}

func TestUnsyncedDirectoryTakesItsFilesWithIt(t *testing.T) {
	card := disktest.New()
	must(t, card.Mkdir("dir"))
	card.Put(t, "dir/sub/file", "synced")

	if _, err := card.Reboot(t, disktest.Drop).Open("dir/sub/file"); !disk.IsMissing(err) {
		t.Errorf("opening the file: %v, want it missing", err)
	}
}

func TestSecondSyncDoesNotMakeUpForAFailedOne(t *testing.T) {
	card := disktest.New()
	card.Put(t, "file", "a")
	file := appendUnsynced(t, card, "file", "b")
	card.SetSyncFails(true)
	if file.Sync() == nil {
		t.Fatal("the sync succeeded")
	}
	card.SetSyncFails(false)
	must(t, file.Sync())

	cached, stored := card.Text(t, "file"), card.Reboot(t, disktest.Drop).Text(t, "file")
	if cached != "ab" || stored != "a\x00" {
		t.Errorf("the cache holds %q and the card %q", cached, stored)
	}
}
