package disk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
)

// MakeDir durably makes dir and any parents that it lacks.
func MakeDir(fsys FS, dir string) error {
	dir = filepath.Clean(dir)
	parent := filepath.Dir(dir)
	err := fsys.Mkdir(dir)
	if errors.Is(err, fs.ErrNotExist) && parent != dir {
		if err = MakeDir(fsys, parent); err == nil {
			err = fsys.Mkdir(dir)
		}
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	// Sync even if dir existed, since the process that made it may have crashed before syncing.
	// A parent that we may not open was set up by its owner, and needs no sync.
	if err := fsys.SyncDir(parent); !errors.Is(err, fs.ErrPermission) {
		return err
	}
	return nil
}

// Write copies content to file, syncs it and closes it.
func Write(file File, content io.Reader) error {
	_, err := io.Copy(file, content)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// Replace durably puts content at path. Whenever the power fails, path holds
// either all of it or what it held before.
func Replace(fsys FS, path string, content io.Reader) error {
	temp := path + ".tmp"
	file, err := fsys.Create(temp)
	if err != nil {
		return err
	}
	if err = Write(file, content); err == nil {
		err = fsys.Rename(temp, path)
	}
	if err != nil {
		return errors.Join(err, fsys.Remove(temp))
	}
	return fsys.SyncDir(filepath.Dir(path))
}

// Reasons for keeping a copy of a file. They are part of its name.
const (
	Damaged = "damaged"
	Torn    = "torn"
)

// KeepDamaged is [KeepCopy] for a damaged file.
func KeepDamaged(fsys FS, path string) (kept string, err error) { return KeepCopy(fsys, path, Damaged) }

// KeepCopy durably copies a file that is about to be replaced, and returns the path of the copy.
// The copy is named after its contents, so trying again makes no second one,
// and later damage to the same file does not replace it.
func KeepCopy(fsys FS, path, reason string) (kept string, err error) {
	file, err := fsys.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "", err
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return "", err
	}
	kept = fmt.Sprintf("%s.%s-%x", path, reason, hash.Sum(nil)[:4])
	return kept, Replace(fsys, kept, file)
}

// Probe tests that a file can be written in dir, and leaves nothing behind.
func Probe(fsys FS, dir string) error {
	path := filepath.Join(dir, "probe.tmp")
	file, err := fsys.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write([]byte{'\n'})
	return errors.Join(err, file.Close(), fsys.Remove(path))
}
