//go:build unix

package disk

import (
	"os"

	"golang.org/x/sys/unix"
)

// dirOwner returns the owner of dir, if this process runs as root and another user owns dir.
func dirOwner(dir string) (uid, gid int, found bool) {
	var stat unix.Stat_t
	if os.Geteuid() != 0 || unix.Stat(dir, &stat) != nil {
		return 0, 0, false
	}
	return int(stat.Uid), int(stat.Gid), stat.Uid != 0
}
