package disk_test

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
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

func wantNames(t *testing.T, fsys disk.FS, dir string, want ...string) {
	t.Helper()
	got, err := fsys.List(dir)
	must(t, err)
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("%s holds %q, want %q", dir, got, want)
	}
}

func TestFileSystemsAgree(t *testing.T) {
	for name, fsys := range map[string]disk.FS{"OS": disk.OS, "Memory": disk.Memory(), "disktest": disktest.New()} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "a", "b")
			path := filepath.Join(dir, "file")

			_, listErr := fsys.List(dir)
			_, openErr := fsys.Open(path)
			_, createErr := fsys.Create(path)
			_, appendErr := fsys.Append(path)
			for i, err := range []error{
				listErr, openErr, createErr, appendErr,
				fsys.Mkdir(dir), fsys.Truncate(path, 0), fsys.Rename(path, path+"2"), fsys.Remove(path),
			} {
				if !disk.IsMissing(err) {
					t.Errorf("call %d in a missing directory: %v", i, err)
				}
			}

			must(t, disk.MakeDir(fsys, dir))
			if err := fsys.Mkdir(dir); !errors.Is(err, fs.ErrExist) {
				t.Errorf("making a directory twice: %v", err)
			}
			must(t, disk.Replace(fsys, path, strings.NewReader("old")))
			must(t, disk.Replace(fsys, path, strings.NewReader("new, torn")))
			must(t, fsys.Truncate(path, 3))
			file, err := fsys.Append(path)
			must(t, err)
			must(t, disk.Write(file, strings.NewReader("er")))
			must(t, disk.Probe(fsys, dir))

			reader, err := fsys.Open(path)
			must(t, err)
			got, err := io.ReadAll(reader)
			must(t, errors.Join(err, reader.Close()))
			if string(got) != "newer" {
				t.Errorf("the file holds %q, want newer", got)
			}
			wantNames(t, fsys, dir, "file")
			wantNames(t, fsys, filepath.Dir(dir), "b")
		})
	}
}

func TestReplaceIsAllOrNothing(t *testing.T) {
	for steps, done := 0, false; !done; steps++ {
		card := disktest.New()
		card.Put(t, "data/file", "old")
		card.CutPowerAfter(steps)
		done = disk.Replace(card, "data/file", strings.NewReader("new")) == nil

		for _, loss := range disktest.Losses() {
			got := card.Reboot(t, loss).Text(t, "data/file")
			if got != "new" && (done || got != "old") {
				t.Errorf("%s after %d steps (done: %t): the file holds %q", loss, steps, done, got)
			}
		}
	}
}

func TestFullCardIsLeftAsItWas(t *testing.T) {
	card := disktest.New()
	card.Put(t, "data/file", "old")
	card.SetFull(true)

	if disk.Replace(card, "data/file", strings.NewReader("new")) == nil {
		t.Error("Replace succeeded")
	}
	if disk.Probe(card, "data") == nil {
		t.Error("Probe succeeded")
	}
	if got := card.Text(t, "data/file"); got != "old" {
		t.Errorf("the file holds %q", got)
	}
	wantNames(t, card, "data", "file")
}

func TestKeepDamagedKeepsEachVersionOnce(t *testing.T) {
	card := disktest.New()
	for _, text := range []string{"first", "first", "second"} {
		card.Put(t, "data/file", text)
		kept, err := disk.KeepDamaged(card, "data/file")
		must(t, err)
		if got := card.Text(t, kept); got != text {
			t.Errorf("the copy holds %q, want %q", got, text)
		}
	}
	wantNames(t, card, "data", "file", "file.damaged-16367aac", "file.damaged-a7937b64")
}
