package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"

	"souschef/device/checkup"
	"souschef/device/store/disk"
)

const (
	fixOtherDir   = "choose another directory with --data, or with `data` in the config file"
	fixFullSDCard = "make room, for example with `sudo apt clean`"
	fixInUse      = "stop it with `sudo systemctl stop souschef`, or with Ctrl-C if it runs in a terminal, and run the doctor again"
	fixRestart    = "afterwards, start it with `sudo systemctl start souschef`"
)

// checkData makes no directory and leaves no file, so root may run it.
func (e *checker) checkData(dir string) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		e.fault("data", err.Error(), fixOtherDir)
		return
	}
	existing := nearestExisting(dir)
	switch err := e.host.tryWrite(existing); {
	case err != nil:
		e.fault("data", fmt.Sprintf("cannot write in %q: %v", existing, disk.WithoutPath(err)), e.fixForWrite(dir, err))
	case existing != dir:
		e.ok("data", fmt.Sprintf("%q will be made at the first start", dir))
	default:
		e.checkOwner(dir)
	}
	e.checkSpace(existing)
	if isLocked(dir) {
		e.inUse = true
		e.fault("lock", "the service, or another souschef, is using the data directory", fixInUse, fixRestart)
	}
}

func (e *checker) fixForWrite(dir string, err error) string {
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return fixFullSDCard
	case errors.Is(err, syscall.EROFS):
		return "the SD card is read-only: reboot, and replace it if it stays so"
	case !errors.Is(err, fs.ErrPermission):
		return fixOtherDir
	case e.isForService(dir):
		return "it is for the service alone: run `sudo souschef doctor`"
	}
	return "take it over with `sudo chown -R $USER: " + shellWord(dir) + "` and `chmod -R u+rwX` on it, or " + fixOtherDir
}

// checkOwner checks for the service's user, since root can write anywhere.
func (e *checker) checkOwner(dir string) {
	service := e.host.service
	if service == nil || !e.isForService(dir) {
		e.ok("data", fmt.Sprintf("%q is writable", dir))
		return
	}
	if path, barred := service.blockedParent(dir); barred {
		e.fault("data", fmt.Sprintf("the user %s cannot enter %q", serviceUser, path), fixOtherDir)
		return
	}
	if path, barred := service.unwritableWithin(dir); barred {
		e.fault("data", fmt.Sprintf("the user %s cannot write %q", serviceUser, path),
			fmt.Sprintf("run `sudo chown -R %s: %s && sudo chmod -R u+rwX %[2]s`", serviceUser, shellWord(dir)))
		return
	}
	e.ok("data", fmt.Sprintf("%q is writable, also by the user %s", dir, serviceUser))
}

func (e *checker) isForService(dir string) bool {
	return dir == e.host.serviceData || e.Config == e.host.serviceConfig && e.Data == ""
}

func (e *checker) checkSpace(dir string) {
	free, err := e.host.freeSpace(dir)
	switch mib := free >> 20; {
	case err != nil:
		e.skip("space", "not known: "+err.Error())
	case mib < checkup.MinFreeMiB:
		e.fault("space", fmt.Sprintf("only %d MiB free", mib), fixFullSDCard)
	default:
		e.ok("space", fmt.Sprintf("%d MiB free", mib))
	}
}

// nearestExisting gives the path, or else the place in which it would be made.
func nearestExisting(path string) string {
	for {
		parent := filepath.Dir(path)
		if _, err := os.Lstat(path); !disk.IsMissing(err) || parent == path {
			return path
		}
		path = parent
	}
}

// tryWrite syncs, since a failing SD card may accept a write and fail only the sync.
func tryWrite(dir string) error {
	file, err := os.CreateTemp(dir, ".doctor-")
	if err != nil {
		return err
	}
	_, err = file.WriteString("souschef doctor\n")
	return errors.Join(err, file.Sync(), file.Close(), os.Remove(file.Name()))
}

// isLocked tests the lock of [disk.Lock] without creating its file.
func isLocked(dir string) bool {
	path := filepath.Join(dir, "lock")
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	return errors.Join(err, lock.Close()) == nil && !free
}
