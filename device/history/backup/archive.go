package backup

import (
	"context"
	"io"
	"slices"

	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/table"
	"souschef/game"
)

// An Archive is a backup that was read to its end and found valid.
type Archive struct {
	src       io.ReadSeeker
	documents Documents
}

// Open checks a backup. A bad one gives a [*game.RefusalError]. The games stay
// in src, which must last as long as the Archive.
func Open(ctx context.Context, src io.ReadSeeker, open Opener) (*Archive, error) {
	size, err := src.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	if size > MaxSize {
		return nil, TooLarge()
	}

	documentNames, err := open.files()
	if err != nil {
		return nil, err
	}
	a := &Archive{src: src}
	files, copies := map[string][]byte{}, map[journal.Origin]int{}
	err = walk(ctx, src, func(name string, content io.Reader) (err error) {
		switch {
		case slices.Contains(documentNames, name):
			files[name], err = compactDocument(name, content)
		case gameName.MatchString(name):
			origin, _ := journal.OriginOf(content) // The walk reports a failed read.
			if copies[origin]++; copies[origin] > maxCopies {
				return game.RefuseBecause(table.TooLarge, "backup-too-many-copies", game.Object{"path": name, "max": maxCopies})
			}
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if a.documents, err = open.load(files); err != nil {
		return nil, err
	}
	switch problems := a.documents.Problems(); {
	case len(problems) == 0:
		return a, nil
	case problems[0].Fault == documents.Newer:
		return nil, refuse("backup-newer", nil)
	}
	return nil, Damaged()
}
