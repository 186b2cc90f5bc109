package disktest

import (
	"io"
	"maps"
	"path/filepath"
	"syscall"

	"souschef/device/store/disk"
)

// Open implements [disk.FS].
func (f *FS) Open(path string) (io.ReadSeekCloser, error) { return f.cache.Open(path) }

// Stamp implements [disk.FS].
func (f *FS) Stamp(path string) (disk.Stamp, error) { return f.cache.Stamp(path) }

// List implements [disk.FS].
func (f *FS) List(dir string) ([]string, error) { return f.cache.List(dir) }

// Create implements [disk.FS].
func (f *FS) Create(path string) (disk.File, error) {
	return f.openFile(filepath.Clean(path), f.cache.Create, func(n *inode) { n.truncate(0) })
}

// Append implements [disk.FS].
func (f *FS) Append(path string) (disk.File, error) {
	return f.openFile(filepath.Clean(path), f.cache.Append, func(*inode) {})
}

func (f *FS) openFile(path string, open func(string) (disk.File, error), prepare func(*inode)) (disk.File, error) {
	opened := &file{fs: f}
	return opened, f.step(func() (err error) {
		if opened.File, err = open(path); err != nil {
			return err
		}
		if f.names[path] == nil {
			f.names[path] = &inode{}
		}
		opened.inode = f.names[path]
		prepare(opened.inode)
		return nil
	})
}

// Truncate implements [disk.FS].
func (f *FS) Truncate(path string, size int64) error {
	return f.step(func() error {
		if err := f.cache.Truncate(path, size); err != nil {
			return err
		}
		f.names[filepath.Clean(path)].truncate(int(size))
		return nil
	})
}

// Rename implements [disk.FS].
func (f *FS) Rename(from, to string) error {
	from, to = filepath.Clean(from), filepath.Clean(to)
	return f.step(func() error {
		if err := f.cache.Rename(from, to); err != nil {
			return err
		}
		moved := f.names[from]
		delete(f.names, from)
		f.names[to] = moved
		return nil
	})
}

// Remove implements [disk.FS].
func (f *FS) Remove(path string) error {
	return f.step(func() error {
		if err := f.cache.Remove(path); err != nil {
			return err
		}
		delete(f.names, filepath.Clean(path))
		return nil
	})
}

// Mkdir implements [disk.FS].
func (f *FS) Mkdir(dir string) error {
	return f.step(func() error {
		if err := f.cache.Mkdir(dir); err != nil {
			return err
		}
		f.names[filepath.Clean(dir)] = &inode{isDir: true}
		return nil
	})
}

// SyncDir implements [disk.FS].
func (f *FS) SyncDir(dir string) error {
	inDir := func(path string, _ *inode) bool { return filepath.Dir(path) == filepath.Clean(dir) }
	return f.syncStep(func() error {
		maps.DeleteFunc(f.durable, inDir)
		for path, node := range f.names {
			if inDir(path, node) {
				f.durable[path] = node
			}
		}
		return f.cache.SyncDir(dir)
	})
}

type file struct {
	disk.File // in the cache

	fs    *FS
	inode *inode
}

func (f *file) Write(p []byte) (n int, err error) {
	err = f.fs.step(func() (err error) {
		if f.fs.full {
			p = p[:len(p)/2]
		}
		n, err = f.File.Write(p)
		f.inode.unsynced = append(f.inode.unsynced, p[:n]...)
		if f.fs.full {
			return syscall.ENOSPC
		}
		return err
	})
	return n, err
}

func (f *file) Sync() error {
	return f.fs.syncStep(func() error {
		if f.fs.syncFails {
			clear(f.inode.unsynced)
			return syscall.EIO
		}
		f.inode.sync()
		return nil
	})
}
