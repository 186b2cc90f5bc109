//go:build unix

package disk

import "golang.org/x/sys/unix"

// FreeSpace returns the number of free bytes, without root's reserve, which the service cannot use.
func FreeSpace(dir string) (uint64, error) {
	var stat unix.Statfs_t
	err := unix.Statfs(dir, &stat)
	return stat.Bavail * uint64(stat.Bsize), err
}
