package backup

import (
	"bytes"
	"io"
	"slices"

	"souschef/device/internal/journal"
	"souschef/device/internal/library"
)

// An Archive is a backup that was read to its end and found sound.
type Archive struct {
	src       io.ReadSeeker
	documents Documents
	games     []archivedGame // in the order of play
}

type archivedGame struct {
	journal.Copy
	name string
}

// Open checks a backup. A bad one gives a [*game.RefusalError]. The games stay
// in src, which must last as long as the Archive.
func Open(src io.ReadSeeker) (*Archive, error) {
	size, err := src.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	if size > MaxSize {
		return nil, TooLarge()
	}

	a := &Archive{src: src}
	files := map[string][]byte{}
	err = walk(src, func(name string, content []byte) (err error) {
		switch {
		case slices.Contains(documentNames, name):
			files[name], err = compactDocument(name, content)
		case gameName.MatchString(name):
			a.games = append(a.games, archivedGame{journal.Examine(bytes.NewReader(content)), name})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if a.documents, err = loadDocuments(files); err != nil {
		return nil, err
	}
	switch problems := a.documents.problems(); {
	case len(problems) == 0:
		return a, nil
	case problems[0].Fault == library.Newer:
		return nil, refuse("backup-newer", nil)
	}
	return nil, Damaged()
}
