package disk

import (
	"io"
	"io/fs"
)

// ReadOnly returns a view of fsys that refuses every change, for a command that
// must leave a daemon's directory as it is.
func ReadOnly(fsys FS) FS { return readOnlyFS{fsys} }

type readOnlyFS struct{ fs FS }

func (r readOnlyFS) Open(path string) (io.ReadSeekCloser, error) { return r.fs.Open(path) }
func (r readOnlyFS) Stamp(path string) (Stamp, error)            { return r.fs.Stamp(path) }
func (r readOnlyFS) List(dir string) ([]string, error)           { return r.fs.List(dir) }

func (readOnlyFS) Create(string) (File, error)  { return nil, fs.ErrPermission }
func (readOnlyFS) Append(string) (File, error)  { return nil, fs.ErrPermission }
func (readOnlyFS) Truncate(string, int64) error { return fs.ErrPermission }
func (readOnlyFS) Rename(_, _ string) error     { return fs.ErrPermission }
func (readOnlyFS) Remove(string) error          { return fs.ErrPermission }
func (readOnlyFS) Mkdir(string) error           { return fs.ErrPermission }
func (readOnlyFS) SyncDir(string) error         { return fs.ErrPermission }
