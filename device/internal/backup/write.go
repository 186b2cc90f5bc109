package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"souschef/device/internal/disk"
	"souschef/device/internal/journal"
)

// Written tells what went into a backup.
type Written struct {
	Games int
	// LeftOut names the files that could not be read or used.
	LeftOut []string
	// Damaged names the games that went in as they are, with a fault.
	Damaged []string
}

// Write streams a backup of the data directory to out. It takes no lock and
// changes nothing, so a daemon may be running there.
func Write(out io.Writer, fsys disk.FS, dir string) (Written, error) {
	packed := gzip.NewWriter(&boundedWriter{out: out})
	w := &writer{fs: fsys, dir: dir, archive: tar.NewWriter(packed)}
	for _, step := range []func() error{w.manifest, w.documents, w.games, w.archive.Close, packed.Close} {
		if err := step(); err != nil {
			return Written{}, err
		}
	}
	return w.written, nil
}

type writer struct {
	fs      disk.FS
	dir     string
	archive *tar.Writer
	tally   tally
	written Written
}

func (w *writer) manifest() error {
	content, err := json.Marshal(manifest{Format: format})
	if err != nil {
		return err
	}
	return w.put(manifestName, content)
}

// documents leaves a faulty one out, since it would have the backup refused.
func (w *writer) documents() error {
	files := map[string][]byte{}
	for _, name := range documentNames {
		if content, err := w.get(name); err == nil {
			files[name] = content
		}
	}
	loaded, err := loadDocuments(files)
	if err != nil {
		return err
	}
	for _, problem := range loaded.problems() {
		name := filepath.Base(problem.Path)
		delete(files, name)
		w.written.LeftOut = append(w.written.LeftOut, name)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := w.put(name, files[name]); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) games() error {
	return eachGame(w.fs, w.dir, func(file string) error {
		name := path.Join(gamesDir, filepath.Base(file))
		switch content, err := w.get(name); {
		case err == nil:
			w.written.Games++
			if journal.Examine(bytes.NewReader(content)).Faulty {
				w.written.Damaged = append(w.written.Damaged, name)
			}
			return w.put(name, content)
		case disk.IsMissing(err):
			return err
		}
		return nil
	})
}

// get reads a file, and notes one that is there but cannot be had.
func (w *writer) get(name string) ([]byte, error) {
	content, err := readFile(w.fs, locate(w.dir, name))
	if err != nil && !disk.IsMissing(err) {
		w.written.LeftOut = append(w.written.LeftOut, name)
	}
	return content, err
}

func (w *writer) put(name string, content []byte) error {
	size := int64(len(content))
	if err := w.tally.add(size); err != nil {
		return err
	}
	if err := w.archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: size}); err != nil {
		return err
	}
	_, err := w.archive.Write(content)
	return err
}

// A boundedWriter takes no more than [MaxSize].
type boundedWriter struct {
	out  io.Writer
	size int
}

func (b *boundedWriter) Write(p []byte) (int, error) {
	if b.size += len(p); b.size > MaxSize {
		return 0, TooLarge()
	}
	return b.out.Write(p)
}
