package doctor

import (
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"slices"
)

const serviceUser = "souschef"

// The rights in each third of a file's mode.
const (
	read  fs.FileMode = 0o4
	write fs.FileMode = 0o2
	enter fs.FileMode = 0o1
)

// account is another user, whose rights are judged by owners and modes.
type account struct {
	uid    string
	groups []string
}

// serviceAccount is nil for all but root, who alone can see all of its files.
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
	// The unit grants these, whether or not the user is listed in them.
	for _, name := range []string{"gpio", "i2c", "input"} {
		if group, err := user.LookupGroup(name); err == nil {
			a.groups = append(a.groups, group.Gid)
		}
	}
	return a
}

// lacks is false for a missing file, since a running daemon may have removed it.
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
func (a *account) blockedParent(path string) (dir string, barred bool) {
	for dir = filepath.Dir(path); dir != path; path, dir = dir, filepath.Dir(dir) {
		if a.lacks(enter, dir) {
			return dir, true
		}
	}
	return "", false
}

// unwritableWithin finds something in dir, or dir itself, that the account cannot change.
func (a *account) unwritableWithin(dir string) (path string, barred bool) {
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
			barred = a.lacks(read|write, path)
		} else if entry.Name() != "lost+found" {
			path, barred = a.unwritableWithin(path)
		}
		if barred {
			return path, true
		}
	}
	return "", false
}
