package doctor

import (
	"io/fs"

	"golang.org/x/sys/windows"
)

func freeSpace(dir string) (free uint64, err error) {
	name, err := windows.UTF16PtrFromString(dir)
	if err != nil {
		return 0, err
	}
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return free, err
}

// owner finds nobody, since the service does not run on Windows.
func owner(fs.FileInfo) (uid, gid string) { return "", "" }
