//go:build unix

package disk_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"souschef/device/store/disk"
)

func TestRootLeavesItsFilesToTheDirectorysOwner(t *testing.T) {
	const owner = 4321
	home := t.TempDir()
	if err := os.Chown(home, owner, owner); err != nil {
		t.Skip("only root can give files away:", err)
	}
	dir := filepath.Join(home, "data")
	lock, file := filepath.Join(dir, "book.lock"), filepath.Join(dir, "book")
	write := func() error { return disk.Replace(disk.AsOwner, file, strings.NewReader("text")) }
	if err := errors.Join(disk.MakeDir(disk.AsOwner, dir), disk.AsOwner.Exclusively(lock, write)); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{dir, lock, file} {
		var stat unix.Stat_t
		if err := unix.Stat(path, &stat); err != nil || stat.Uid != owner || stat.Gid != owner {
			t.Errorf("%s belongs to %d:%d, %v", path, stat.Uid, stat.Gid, err)
		}
	}

	if err := os.Symlink(filepath.Join(t.TempDir(), "elsewhere"), file+".tmp"); err != nil {
		t.Fatal(err)
	}
	if write() == nil {
		t.Error("root wrote through a link that leads out of the directory")
	}
}
