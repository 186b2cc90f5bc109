package doctor

import (
	"io/fs"
)

// owner returns empty IDs, since the service does not run on Windows.
func owner(fs.FileInfo) (uid, gid string) { return "", "" }
