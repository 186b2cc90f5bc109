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

// checkData checks the data directory. It creates no directory and leaves no file behind, so it
// is safe to run as root.
func (c *checker) checkData(dir string) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		c.fault("data", err.Error(), fixOtherDir)
		return
	}
	existing := nearestExisting(dir)
	switch err := c.host.tryWrite(existing); {
	case err != nil:
		c.fault("data", fmt.Sprintf("cannot write in %q: %v", existing, disk.WithoutPath(err)), c.fixForWrite(dir, err))
	case existing != dir:
		c.ok("data", fmt.Sprintf("%q will be made at the first start", dir))
	default:
		c.checkOwner(dir)
	}
	c.checkSpace(existing)
	if isLocked(dir) {
		c.inUse = true
		c.fault("lock", "the service, or another souschef, is using the data directory", fixInUse, fixRestart)
	}
}

func (c *checker) fixForWrite(dir string, err error) string {
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return fixFullSDCard
	case errors.Is(err, syscall.EROFS):
		return "the SD card is read-only: reboot, and replace it if it stays so"
	case !errors.Is(err, fs.ErrPermission):
		return fixOtherDir
	case c.isForService(dir):
		return "it is for the service alone: run `sudo souschef doctor`"
	}
	return "take it over with `sudo chown -R $USER: " + shellQuote(dir) + "` and `chmod -R u+rwX` on it, or " + fixOtherDir
}

// checkOwner checks that the service's user can write in dir. The doctor's own write does not
// prove that, since root can write anywhere.
func (c *checker) checkOwner(dir string) {
	service := c.host.service
	if service == nil || !c.isForService(dir) {
		c.ok("data", fmt.Sprintf("%q is writable", dir))
		return
	}
	if path, found := service.blockedParent(dir); found {
		c.fault("data", fmt.Sprintf("the user %s cannot enter %q", serviceUser, path), fixOtherDir)
		return
	}
	if path, found := service.unwritableWithin(dir); found {
		c.fault("data", fmt.Sprintf("the user %s cannot write %q", serviceUser, path),
			fmt.Sprintf("run `sudo chown -R %s: %s && sudo chmod -R u+rwX %[2]s`", serviceUser, shellQuote(dir)))
		return
	}
	c.ok("data", fmt.Sprintf("%q is writable, also by the user %s", dir, serviceUser))
}

func (c *checker) isForService(dir string) bool {
	return dir == c.host.serviceData || c.Config == c.host.serviceConfig && c.Data == ""
}

func (c *checker) checkSpace(dir string) {
	free, err := c.host.freeSpace(dir)
	switch mib := free >> 20; {
	case err != nil:
		c.skip("space", "not known: "+err.Error())
	case mib < checkup.MinFreeMiB:
		c.fault("space", fmt.Sprintf("only %d MiB free", mib), fixFullSDCard)
	default:
		c.ok("space", fmt.Sprintf("%d MiB free", mib))
	}
}

// nearestExisting returns path if it exists, or else its nearest ancestor that does.
func nearestExisting(path string) string {
	for {
		parent := filepath.Dir(path)
		if _, err := os.Lstat(path); !disk.IsMissing(err) || parent == path {
			return path
		}
		path = parent
	}
}

// tryWrite writes and removes a temporary file in dir. It syncs the file, since a failing SD
// card may accept a write and fail only the sync.
func tryWrite(dir string) error {
	file, err := os.CreateTemp(dir, ".doctor-")
	if err != nil {
		return err
	}
	_, err = file.WriteString("souschef doctor\n")
	return errors.Join(err, file.Sync(), file.Close(), os.Remove(file.Name()))
}

// isLocked reports whether a process holds the lock of [disk.Lock]. It does not create the lock file.
func isLocked(dir string) bool {
	path := disk.LockPath(dir)
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryRLock()
	return errors.Join(err, lock.Close()) == nil && !free
}
