package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"strings"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/device/text"
)

// Written tells what went into a backup.
type Written struct {
	Games int
	Faults

	stamps []disk.Stamp
}

// Summary puts what was written into words.
func (w Written) Summary(words text.Printer, file string) string {
	lines := []string{words.Say("backup.written", "count", w.Games, "path", file)}
	for _, name := range w.LeftOut {
		lines = append(lines, words.Say("backup.left-out", "path", name))
	}
	for _, name := range w.Damaged {
		lines = append(lines, words.Say("backup.damaged-game", "file", name))
	}
	for _, name := range w.Copies {
		lines = append(lines, words.Say("notice.damaged-copy", "file", name))
	}
	return strings.Join(lines, "\n")
}

// Write streams a backup of the data directory to out. It takes no lock and
// changes nothing, so a daemon may be running there.
func Write(ctx context.Context, out io.Writer, fsys disk.FS, dir string, open Opener) (Written, error) {
	packed := gzip.NewWriter(&boundedWriter{out: out})
	isIntact := func(file io.Reader) bool { return !journal.ReadCopy(file).Faulty }
	w, s := &writer{archive: tar.NewWriter(packed)}, source{fs: fsys, dir: dir, open: open, isIntact: isIntact}
	files := func() error { return s.each(ctx, w.file) }
	for _, step := range []func() error{w.manifest, files, w.archive.Close, packed.Close} {
		if err := step(); err != nil {
			return Written{}, err
		}
	}
	w.written.Faults, w.written.stamps = s.faults, s.stamps
	return w.written, nil
}

type writer struct {
	archive   *tar.Writer
	sizeCount sizeCount
	written   Written
}

func (w *writer) manifest() error {
	content, err := json.Marshal(manifest{Format: format})
	if err != nil {
		return err
	}
	return w.put(manifestName, bytes.NewReader(content), int64(len(content)))
}

func (w *writer) file(name string, content io.ReadSeeker, size int64) error {
	if gameName.MatchString(name) {
		w.written.Games++
	}
	return w.put(name, fromStart(content), size)
}

func (w *writer) put(name string, content io.Reader, size int64) error {
	if err := w.sizeCount.add(size); err != nil {
		return err
	}
	if err := w.archive.WriteHeader(&tar.Header{Name: name, Mode: 0o600, Size: size}); err != nil {
		return err
	}
	_, err := io.CopyN(w.archive, content, size)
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
