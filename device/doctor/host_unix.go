//go:build unix

package doctor

import (
	"io/fs"
	"strconv"
	"syscall"
)

// owner gives IDs as package user spells them.
func owner(info fs.FileInfo) (uid, gid string) {
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return "", ""
	}
	return strconv.FormatUint(uint64(stat.Uid), 10), strconv.FormatUint(uint64(stat.Gid), 10)
}
