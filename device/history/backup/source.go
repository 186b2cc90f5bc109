package backup

import (
	"bytes"
	"context"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/journal"
)

// A source is a data directory that is being backed up.
type source struct {
	fs   disk.FS
	dir  string
	open Opener
	// isIntact checks a game's file.
	isIntact func(io.Reader) bool

	faults Faults
	// stamps are those of the games that were visited.
	stamps []disk.Stamp
}

// Faults names the files that a backup does not hold whole.
type Faults struct {
	// LeftOut names the files that could not be read or used.
	LeftOut []string
	// Damaged names the games that go in as they are, with a fault.
	Damaged []string
	// Copies names the copies that the box kept of damaged games. They stay on the SD card.
	Copies []string
}

// A visitor is given a file, whose first size bytes belong in the backup.
type visitor func(name string, content io.ReadSeeker, size int64) error

// each visits the files of a backup in their order, after its manifest.
func (s *source) each(ctx context.Context, visit visitor) error {
	documents, err := s.documents()
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(documents)) {
		if err := visit(name, bytes.NewReader(documents[name]), int64(len(documents[name]))); err != nil {
			return err
		}
	}
	if s.faults.Copies, err = journal.OpenArchive(s.fs, s.dir).DamagedCopies(); err != nil {
		return err
	}
	return eachGame(s.fs, s.dir, func(file string) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		stamps := stampsOf(s.fs, file) // This comes first, so that a later move does not count as backed up.
		return s.get(path.Join(gamesDir, filepath.Base(file)), maxFile, func(name string, content io.ReadSeeker, size int64) error {
			if s.stamps = append(s.stamps, stamps...); !s.isIntact(io.LimitReader(fromStart(content), size)) {
				s.faults.Damaged = append(s.faults.Damaged, name)
			}
			return visit(name, content, size)
		})
	})
}

// documents leaves a faulty one out, since a restore would refuse the whole backup for it.
func (s *source) documents() (map[string][]byte, error) {
	names, err := s.open.files()
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, name := range names {
		err := s.get(name, documents.MaxSize, func(_ string, content io.ReadSeeker, size int64) (err error) {
			files[name], err = io.ReadAll(io.LimitReader(fromStart(content), size))
			return err
		})
		if err != nil && !disk.IsMissing(err) {
			return nil, err
		}
	}
	loaded, err := s.open.load(files)
	if err != nil {
		return nil, err
	}
	for _, problem := range loaded.Problems() {
		name := filepath.Base(problem.Path)
		delete(files, name)
		s.faults.LeftOut = append(s.faults.LeftOut, name)
	}
	return files, nil
}

// get visits a file. One that exists but cannot be read is noted as left out.
func (s *source) get(name string, most int64, visit visitor) error {
	file, err := s.fs.Open(locate(s.dir, name))
	if disk.IsMissing(err) {
		return err
	}
	var start []byte
	var rest int64
	if err == nil {
		defer func() { _ = file.Close() }() // It was only read.
		start, err = io.ReadAll(io.LimitReader(file, inMemory))
	}
	if err == nil && len(start) == inMemory {
		// It is read to its end first, since a part cannot be taken back out of a backup.
		rest, err = io.Copy(io.Discard, io.LimitReader(file, most))
	}
	switch size := int64(len(start)) + rest; {
	case err != nil || size > most:
		s.faults.LeftOut = append(s.faults.LeftOut, name)
		return nil
	case rest == 0:
		return visit(name, bytes.NewReader(start), size)
	default:
		return visit(name, file, size)
	}
}
