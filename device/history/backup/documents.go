package backup

import (
	"bytes"
	"errors"
	"io"
	"log/slog"

	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/roster"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/jsonlimit"
)

// An Opener loads the games' own documents from a store, always in the same order.
type Opener func(*documents.Store, *settings.Settings) []documents.GameDoc

// Documents are the documents that go into a backup, with the store that holds them.
type Documents struct {
	*documents.Store
	Settings *settings.Settings
	Roster   *roster.Roster
	OfGames  []documents.GameDoc
}

// OpenDocuments loads the documents in dir, where no daemon may be running.
func OpenDocuments(fsys disk.FS, dir string, log *slog.Logger, open Opener) Documents {
	store := documents.Open(fsys, dir, log)
	s := settings.Load(store)
	return Documents{Store: store, Settings: s, Roster: roster.Load(store), OfGames: open(store, s)}
}

// files returns the names of the documents' files in a backup. Any other file, such
// as the phones' secrets, stays out.
func (d Documents) files() []string {
	names := []string{"settings.json", "presets.json"}
	for _, doc := range d.OfGames {
		names = append(names, doc.Name()+".json")
	}
	return append(names, roster.Files...)
}

// files is [Documents.files] for a caller that has no documents open.
func (open Opener) files() ([]string, error) {
	empty, err := open.load(nil)
	return empty.files(), err
}

// compactDocument reads a document without its spacing. It refuses one that would
// be costly to decode or to hold.
func compactDocument(name string, file io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(file, documents.MaxSize+1))
	if err != nil {
		return nil, err
	}
	compact, err := documents.Compact(content)
	if limit, exceeded := errors.AsType[*jsonlimit.Error](err); exceeded {
		return nil, game.RefuseBecause(table.TooLarge, "backup-document-too-large", game.Object{
			"file": name, "max": limit.Max, "levels": limit.Unit == jsonlimit.Levels, "values": limit.Unit == jsonlimit.Values,
		})
	}
	if err != nil {
		return nil, Damaged()
	}
	return compact, nil
}

// load checks files, given by name, by loading them in memory as the box would.
// The documents that it returns are closed, and only for reading.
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
