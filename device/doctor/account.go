package doctor

import (
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"slices"
)

const serviceUser = "souschef"

// The permission bits, as they appear for each of owner, group and others in a file's mode.
const (
	read  fs.FileMode = 0o4
	write fs.FileMode = 0o2
	enter fs.FileMode = 0o1
)

// account is a user other than the one who runs the doctor. Its permissions are worked out from
// the owners and modes of files.
type account struct {
	uid    string
	groups []string
}

// serviceAccount returns the service's user. It returns nil if there is none, or if the doctor
// is not run by root, since only root can see all of that user's files.
func serviceAccount() *account {
	if os.Geteuid() != 0 {
		return nil
	}
	found, err := user.Lookup(serviceUser)
	if err != nil {
		return nil
	}
	a := &account{uid: found.Uid, groups: []string{found.Gid}}
	if groups, err := found.GroupIds(); err == nil {
		a.groups = append(a.groups, groups...)
	}
	// The systemd unit adds these groups, whether or not the user is a member of them.
	for _, name := range []string{"gpio", "i2c", "input"} {
		if group, err := user.LookupGroup(name); err == nil {
			a.groups = append(a.groups, group.Gid)
		}
	}
	return a
}

// lacks reports whether the account lacks any of the rights on path. It returns false for a
// missing file, since a running daemon may have just removed it.
func (a *account) lacks(rights fs.FileMode, path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	mode := info.Mode().Perm()
	switch uid, gid := owner(info); {
	case uid == a.uid:
		mode >>= 6
	case slices.Contains(a.groups, gid):
		mode >>= 3
	}
	return mode&rights != rights
}

// blockedParent finds a directory on the way to path that the account cannot enter.
func (a *account) blockedParent(path string) (dir string, found bool) {
	for dir = filepath.Dir(path); dir != path; path, dir = dir, filepath.Dir(dir) {
		if a.lacks(enter, dir) {
			return dir, true
		}
	}
	return "", false
}

// unwritableWithin finds something in dir, or dir itself, that the account cannot change.
func (a *account) unwritableWithin(dir string) (path string, found bool) {
	if a.lacks(read|write|enter, dir) {
		return dir, true
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return dir, true
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if !entry.IsDir() {
			found = a.lacks(read|write, path)
		} else if entry.Name() != "lost+found" {
			path, found = a.unwritableWithin(path)
		}
		if found {
			return path, true
		}
	}
	return "", false
}
