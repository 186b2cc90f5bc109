package backup

import (
	"bytes"
	"errors"
	"io"
	"log/slog"

	"souschef/device/internal/disk"
	"souschef/device/internal/library"
	"souschef/device/internal/recipes"
	"souschef/device/internal/roster"
	"souschef/device/internal/settings"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/internal/jsonlimit"
)

// documentNames lists what goes in, so that no secret can by oversight.
var documentNames = []string{"settings.json", "presets.json", "recipes.json", "roster.json"}

// Documents are what a box knows apart from its games.
type Documents struct {
	Library  *library.Library
	Settings *settings.Settings
	Roster   *roster.Roster
	Recipes  *recipes.Book
}

// OpenDocuments loads those in dir, where no daemon may be running.
func OpenDocuments(fsys disk.FS, dir string, log *slog.Logger) Documents {
	lib := library.Open(fsys, dir, log)
	return Documents{Library: lib, Settings: settings.Load(lib), Roster: roster.Load(lib), Recipes: recipes.Open(fsys, dir, log)}
}

// Close saves what waits.
func (d Documents) Close() error { return errors.Join(d.Library.Close(), d.Recipes.Close()) }

func (d Documents) problems() []library.Problem {
	return append(d.Library.Problems(), d.Recipes.Problems()...)
}

// compactDocument refuses a document that would be costly to decode or to hold.
func compactDocument(name string, file io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(file, library.MaxSize+1))
	if err != nil {
		return nil, err
	}
	compact, err := library.Compact(content)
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

// loadDocuments has files, by their names, judged by the code that will use
// them. What it gives is closed, and only for reading.
func loadDocuments(files map[string][]byte) (Documents, error) {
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
	d := OpenDocuments(scratch, dir, slog.New(slog.DiscardHandler))
	return d, d.Close()
}
