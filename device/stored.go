package device

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"souschef/device/internal/disk"
	"souschef/device/internal/library"
	"souschef/device/internal/roster"
	"souschef/device/internal/scorebook"
	"souschef/device/internal/text"
)

// storedGames is a scorebook that a command only reads.
type storedGames struct {
	*scorebook.Book
	seating  roster.Seating
	warnings io.Writer
}

func readScorebook(config, data string, warnings io.Writer) (*storedGames, error) {
	dir, err := dataDir(config, data)
	if err != nil {
		return nil, err
	}
	fsys, log := disk.ReadOnly(disk.Guest), slog.New(slog.DiscardHandler)
	lib := library.Open(fsys, dir, log)
	players := roster.Load(lib)
	s := &storedGames{seating: players.Seating(), warnings: warnings}
	s.Book = scorebook.Open(scorebook.Parts{FS: fsys, Dir: dir, Roster: players, Log: log})
	problems := lib.Problems()
	for _, problem := range problems {
		s.warn(problem.Path, problem.Err)
	}
	// With a problem, closing fails only because the repair is refused.
	if err := lib.Close(); err != nil && len(problems) == 0 {
		return nil, err
	}
	return s, nil
}

// each visits every game, and warns of those with a fault.
func (s *storedGames) each(visit func(scorebook.Game)) error {
	for g, err := range s.All(context.Background()) {
		if err != nil {
			return err
		}
		if g.Fault != nil {
			s.warn(g.File, g.Fault)
		}
		visit(g)
	}
	return nil
}

func (s *storedGames) warn(file string, fault error) {
	if s.warnings != nil {
		fmt.Fprintln(s.warnings, text.Plain(fmt.Sprintf("souschef: %s: %v", file, fault)))
	}
}
