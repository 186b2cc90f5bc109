package backup

import (
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"souschef/device/internal/disk"
)

// A source is a data directory that is being backed up.
type source struct {
	fs  disk.FS
	dir string
	// leftOut names the files that could not be read or used.
	leftOut []string
}

// each visits the files of a backup in their order, after its manifest.
func (s *source) each(ctx context.Context, visit func(name string, content []byte) error) error {
	documents, err := s.documents()
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(documents)) {
		if err := visit(name, documents[name]); err != nil {
			return err
		}
	}
	return eachGame(s.fs, s.dir, func(file string) error {
		name := path.Join(gamesDir, filepath.Base(file))
		switch content, err := s.get(name); {
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil:
			return visit(name, content)
		case disk.IsMissing(err):
			return err
		}
		return nil
	})
}

// documents leaves a faulty one out, since it would have the backup refused.
func (s *source) documents() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, name := range documentNames {
		if content, err := s.get(name); err == nil {
			files[name] = content
		}
	}
	loaded, err := loadDocuments(files)
	if err != nil {
		return nil, err
	}
	for _, problem := range loaded.problems() {
		name := filepath.Base(problem.Path)
		delete(files, name)
		s.leftOut = append(s.leftOut, name)
	}
	return files, nil
}

// get reads a file, and notes one that is there but cannot be had.
func (s *source) get(name string) ([]byte, error) {
	content, err := readFile(s.fs, locate(s.dir, name))
	if err != nil && !disk.IsMissing(err) {
		s.leftOut = append(s.leftOut, name)
	}
	return content, err
}
