//go:build unix

package doctor

import (
	"io/fs"
	"strconv"
	"syscall"
)

// owner returns a file's user and group IDs, as strings like those of package os/user.
func owner(info fs.FileInfo) (uid, gid string) {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return "", ""
	}
	return strconv.FormatUint(uint64(stat.Uid), 10), strconv.FormatUint(uint64(stat.Gid), 10)
}
