package doctor

import (
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"

	"souschef/device/checkup"
	"souschef/device/store/disk"
)

func TestNothingIsLeftInTheDataDirectory(t *testing.T) {
	for below, want := range map[string]string{"": "is writable", "not/yet": "will be made"} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, withSwitches)
			dir := r.checker.Data
			r.checker.Data = filepath.Join(dir, below)
			r.check(0, want)
			if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
				t.Errorf("left %v, %v", left, err)
			}
		})
	}
}

func TestEachWriteErrorHasItsFix(t *testing.T) {
	for refusal, fix := range map[error]string{
		syscall.ENOSPC: "make room", syscall.EROFS: "replace it", fs.ErrPermission: "sudo chown", syscall.ENOTDIR: "choose another",
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, "")
			r.checker.host.tryWrite = func(string) error { return refusal }
			r.check(1, "FAULT data cannot write", fix, "ok lcd")
		})
	}
}

func TestANearlyFullCard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.checker.host.freeSpace = func(string) (uint64, error) { return checkup.MinFreeMiB<<20 - 1, nil }
		r.check(1, "FAULT space only 19 MiB free -> make room")
	})
}

func TestTheLockOfADaemonKeepsTheDoctorOffItsLCD(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		unlock, err := disk.Lock(r.checker.Data, slog.New(slog.DiscardHandler))
		must(t, err)
		r.start()
		r.finish(1, "FAULT lock", "systemctl stop souschef", "systemctl start souschef")
		r.wantUntouched()

		unlock()
		after := newRig(t, "")
		after.checker.Data = r.checker.Data
		after.check(0, "ok lcd")
	})
}
