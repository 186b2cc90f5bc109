package backup

import (
	"bytes"
	"errors"
	"io"
	"log/slog"
	"maps"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/roster"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/jsonlimit"
)

// An Opener opens the games' own documents in a directory, always in the same order.
type Opener func(fsys disk.FS, dir string, s *settings.Settings, log *slog.Logger) []documents.GameDoc

// Documents are what a box knows apart from its stored games.
type Documents struct {
	Store    *documents.Store
	Settings *settings.Settings
	Roster   *roster.Roster
	OfGames  []documents.GameDoc
}

// OpenDocuments loads those in dir, where no daemon may be running.
func OpenDocuments(fsys disk.FS, dir string, log *slog.Logger, open Opener) Documents {
	store := documents.Open(fsys, dir, log)
	s := settings.Load(store)
	return Documents{Store: store, Settings: s, Roster: roster.Load(store), OfGames: open(fsys, dir, s, log)}
}

// Close saves any changes that are not yet saved.
func (d Documents) Close() error {
	err := d.Store.Close()
	for _, doc := range d.OfGames {
		err = errors.Join(err, doc.Close())
	}
	return err
}

// Problems lists the documents that could not be used.
func (d Documents) Problems() []documents.Problem {
	problems := d.Store.Problems()
	for _, doc := range d.OfGames {
		problems = append(problems, doc.Problems()...)
	}
	return problems
}

// Flushed gives receipts for every change so far.
func (d Documents) Flushed() []disk.Receipt {
	receipts := []disk.Receipt{d.Store.Flushed()}
	for _, doc := range d.OfGames {
		receipts = append(receipts, doc.Flushed())
	}
	return receipts
}

func (d Documents) waiting() map[string][]byte {
	waiting := d.Store.Waiting()
	for _, doc := range d.OfGames {
		maps.Copy(waiting, doc.Waiting())
	}
	return waiting
}

// files lists what goes into a backup. Any other file, such as the phones'
// secrets, stays out.
func (d Documents) files() []string {
	names := []string{"settings.json", "presets.json"}
	for _, doc := range d.OfGames {
		names = append(names, doc.Name()+".json")
	}
	return append(names, "roster.json")
}

// files is [Documents.files] for a caller with none open.
func (open Opener) files() ([]string, error) {
	empty, err := open.load(nil)
	return empty.files(), err
}

// compactDocument refuses a document that would be costly to decode or to hold.
func compactDocument(name string, file io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(file, documents.MaxSize+1))
	if err != nil {
		return nil, err
	}
	compact, err := documents.Compact(content)
	if limit, passed := errors.AsType[*jsonlimit.Error](err); passed {
		return nil, game.RefuseBecause(table.TooLarge, "backup-document-too-large", game.Object{
			"file": name, "max": limit.Max, "levels": limit.Unit == jsonlimit.Levels, "values": limit.Unit == jsonlimit.Values,
		})
	}
	if err != nil {
		return nil, Damaged()
	}
	return compact, nil
}

// load checks files, given by name, by opening them as the box would.
// The documents that it gives are closed, and only for reading.
func (open Opener) load(files map[string][]byte) (Documents, error) {
	const dir = "documents"
	scratch := disk.Memory()
	if err := disk.MakeDir(scratch, dir); err != nil {
		return Documents{}, err
	}
	for name, content := range files {
		if err := disk.Replace(scratch, locate(dir, name), bytes.NewReader(content)); err != nil {
			return Documents{}, err
		}
	}
	d := OpenDocuments(scratch, dir, slog.New(slog.DiscardHandler), open)
	return d, d.Close()
}
