//go:build unix

package doctor

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"
)

func TestTheServiceUsersRights(t *testing.T) {
	// The service's user is simulated by another user in the group of these files.
	files := []struct {
		path string
		mode fs.FileMode
	}{
		{"var", fs.ModeDir | 0o710},
		{"var/data", fs.ModeDir | 0o770},
		{"var/data/games", fs.ModeDir | 0o770},
		{"var/data/games/1", 0o660},
		{"souschef.toml", 0o640},
		{"gpiochip0", 0o660},
		{"i2c-1", 0o660},
	}
	for blocked, want := range map[string]string{
		"":                 "writable, also by the user souschef",
		"var":              "souschef cannot enter",
		"var/data":         "sudo chown -R souschef:",
		"var/data/games/1": `games/1" -> run`,
		"souschef.toml":    "souschef cannot read",
		"gpiochip0":        `GROUP="gpio"`,
		"i2c-1":            `GROUP="i2c"`,
	} {
		t.Run(blocked, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, root, faults := newRig(t, ""), t.TempDir(), 0
				must(t, os.Chmod(root, 0o711))
				must(t, os.Chmod(filepath.Dir(root), 0o711))
				for _, file := range files {
					path := filepath.Join(root, file.path)
					if file.mode.IsDir() {
						must(t, os.Mkdir(path, 0o700))
					} else {
						must(t, os.WriteFile(path, nil, 0o600))
					}
					if file.path == blocked {
						faults++
					} else {
						must(t, os.Chmod(path, file.mode))
					}
				}
				info, err := os.Stat(root)
				must(t, err)
				_, gid := owner(info)
				h := &r.checker.host
				h.service = &account{uid: "stranger", groups: []string{gid}}
				h.serviceConfig, h.serviceData, h.devices = filepath.Join(root, "souschef.toml"), filepath.Join(root, "var/data"), root
				if dir, private := h.service.blockedParent(root); private {
					t.Skipf("no other user can enter %s", dir)
				}
				r.checker.Config, r.checker.Data = h.serviceConfig, ""
				r.check(faults, want)
			})
		})
	}
}

func TestAPipeIsNotWaitedFor(t *testing.T) {
	r := newRig(t, "")
	r.checker.Config = filepath.Join(r.checker.Data, "lock")
	must(t, syscall.Mkfifo(r.checker.Config, 0o600))
	r.check(1, "is not a plain file")
}
