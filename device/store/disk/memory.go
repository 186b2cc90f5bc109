package disk

import (
	"bytes"
	"hash/crc32"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
)

// Memory returns an empty in-memory file system.
func Memory() FS {
	return &memoryFS{files: map[string]*memoryFile{}, dirs: map[string]bool{}}
}

type memoryFS struct {
	mu    sync.Mutex // also guards the contents of the files
	files map[string]*memoryFile
	dirs  map[string]bool
}

func (m *memoryFS) Open(path string) (io.ReadSeekCloser, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, err := m.find("open", path)
	if err != nil {
		return nil, err
	}
	return memoryReader{bytes.NewReader(file.data)}, nil
}

func (m *memoryFS) Stamp(path string) (Stamp, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, err := m.find("stat", path)
	if err != nil {
		return Stamp{}, err
	}
	return file.stamp(), nil
}

func (m *memoryFS) Create(path string) (File, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.checkDir("create", filepath.Dir(path)); err != nil {
		return nil, err
	}
	file := &memoryFile{mu: &m.mu}
	m.files[filepath.Clean(path)] = file
	return file, nil
}

func (m *memoryFS) Append(path string) (File, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.find("append", path)
}

func (m *memoryFS) Truncate(path string, size int64) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, err := m.find("truncate", path)
	if err != nil {
		return err
	}
	// Clip, so that later writes do not overwrite bytes that a reader still holds.
	file.data = slices.Clip(file.data[:min(size, int64(len(file.data)))])
	file.sum = crc32.ChecksumIEEE(file.data)
	return nil
}

func (m *memoryFS) Rename(from, to string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	file, err := m.find("rename", from)
	if err != nil {
		return err
	}
	if err := m.checkDir("rename", filepath.Dir(to)); err != nil {
		return err
	}
	delete(m.files, filepath.Clean(from))
	m.files[filepath.Clean(to)] = file
	return nil
}

func (m *memoryFS) Remove(path string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	_, err := m.find("remove", path)
	delete(m.files, filepath.Clean(path))
	return err
}

func (m *memoryFS) Mkdir(dir string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	dir = filepath.Clean(dir)
	if m.isDir(dir) || m.files[dir] != nil {
		return &fs.PathError{Op: "mkdir", Path: dir, Err: fs.ErrExist}
	}
	if err := m.checkDir("mkdir", filepath.Dir(dir)); err != nil {
		return err
	}
	m.dirs[dir] = true
	return nil
}

func (m *memoryFS) List(dir string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	dir = filepath.Clean(dir)
	return append(namesIn(dir, m.dirs), namesIn(dir, m.files)...), m.checkDir("list", dir)
}

func (m *memoryFS) SyncDir(dir string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.checkDir("sync", filepath.Clean(dir))
}

func (m *memoryFS) find(op, path string) (*memoryFile, error) {
	file, ok := m.files[filepath.Clean(path)]
	if !ok {
		return nil, &fs.PathError{Op: op, Path: path, Err: fs.ErrNotExist}
	}
	return file, nil
}

func (m *memoryFS) checkDir(op, dir string) error {
	if !m.isDir(dir) {
		return &fs.PathError{Op: op, Path: dir, Err: fs.ErrNotExist}
	}
	return nil
}

func (m *memoryFS) isDir(dir string) bool {
	isRoot := filepath.Dir(dir) == dir
	return isRoot || m.dirs[dir]
}

func namesIn[V any](dir string, byPath map[string]V) []string {
	var names []string
	for path := range byPath {
		if filepath.Dir(path) == dir {
			names = append(names, filepath.Base(path))
		}
	}
	return names
}

type memoryFile struct {
	mu   *sync.Mutex
	data []byte
	sum  uint32 // of data
}

func (f *memoryFile) Write(p []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.data, f.sum = append(f.data, p...), crc32.Update(f.sum, crc32.IEEETable, p)
	return len(p), nil
}

func (f *memoryFile) Stamp() (Stamp, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.stamp(), nil
}

func (f *memoryFile) stamp() Stamp { return Stamp{int64(len(f.data)), int64(f.sum)} }

func (*memoryFile) Sync() error  { return nil }
func (*memoryFile) Close() error { return nil }

type memoryReader struct{ *bytes.Reader }

func (memoryReader) Close() error { return nil }
