// Package disk puts files on an SD card that may be slow, full or read-only,
// and may lose its power at any moment. It holds what every store of the box
// shares: a small file system interface, atomic replacement, the worker that
// saves in the background, and the lock on the data directory.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"syscall"
)

// FS is the part of a file system that the box uses. Paths are those of the
// operating system. Written data survives a power cut only after [File.Sync], and a new or
// changed name only after SyncDir.
type FS interface {
	// Open opens a file for reading.
	Open(path string) (io.ReadSeekCloser, error)
	// Stamp returns a file's stamp without opening it.
	Stamp(path string) (Stamp, error)
	// Create makes an empty file, or empties the one that is there.
	Create(path string) (File, error)
	// Append opens an existing file for writing at its end.
	Append(path string) (File, error)
	// Truncate shortens a file to size bytes.
	Truncate(path string, size int64) error
	// Rename moves a file, replacing any at its new path.
	Rename(from, to string) error
	// Remove deletes a file.
	Remove(path string) error
	// Mkdir makes a directory whose parent exists.
	Mkdir(dir string) error
	// List returns the names in a directory, in any order.
	List(dir string) ([]string, error)
	// SyncDir makes the names in a directory durable.
	SyncDir(dir string) error
}

// A Stamp identifies one version of a file. It holds the size, and then the modification time
// or a checksum. A missing file has the zero Stamp.
type Stamp [2]int64

// Size returns the file's length in bytes.
func (s Stamp) Size() int64 { return s[0] }

// File is a file that is open for writing.
type File interface {
	io.WriteCloser
	// Sync makes the file's contents durable.
	Sync() error
	// Stamp returns the open file's stamp, even if its path now names another file.
	Stamp() (Stamp, error)
}

// IsMissing reports whether err says that nothing exists at a path. That includes a path with a
// file in place of one of its directories.
func IsMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// WithoutPath returns the cause inside a [*fs.PathError], for a message that
// names the file itself. Any other error is returned as it is.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
