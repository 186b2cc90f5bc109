package disk_test

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"souschef/device/store/disk"
)

var quiet = slog.New(slog.DiscardHandler)

func TestLockKeepsOutASecondDaemon(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state", "souschef")
	unlock, err := disk.Lock(dir, quiet)
	must(t, err)

	if _, err := disk.Lock(dir, quiet); !errors.Is(err, disk.ErrInUse) || !strings.Contains(err.Error(), dir) {
		t.Errorf("second lock: %v, want ErrInUse naming %s", err, dir)
	}

	unlock()
	unlock, err = disk.Lock(dir, quiet)
	must(t, err)
	unlock()
}

func TestLockOnlyWarnsOfAnUnusableDirectory(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(obstacle, nil, 0o600))

	var logged strings.Builder
	unlock, err := disk.Lock(filepath.Join(obstacle, "data"), slog.New(slog.NewTextHandler(&logged, nil)))
	must(t, err)
	unlock()
	if !strings.Contains(logged.String(), "cannot lock") {
		t.Errorf("logged %q, want a warning", logged.String())
	}
}
