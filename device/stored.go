package device

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/roster"
	"souschef/device/text"
)

// storedGames is a history that a command only reads.
type storedGames struct {
	*history.Store
	warnings io.Writer
}

func readHistory(config, data string, warnings io.Writer) (*storedGames, error) {
	dir, err := dataDir(config, data)
	if err != nil {
		return nil, err
	}
	fsys, log := disk.ReadOnly(disk.AsOwner), slog.New(slog.DiscardHandler)
	docs := documents.Open(fsys, dir, log)
	players := roster.Load(docs)
	s := &storedGames{warnings: warnings}
	s.Store = history.Open(history.Parts{FS: fsys, Dir: dir, Kinds: games.All.Kinds(), Roster: players, Log: log})
	problems := docs.Problems()
	for _, problem := range problems {
		s.warn(problem.Path, problem.Err)
	}
	// With a problem, closing fails only because the repair is refused.
	if err := docs.Close(); err != nil && len(problems) == 0 {
		return nil, err
	}
	return s, nil
}

// each visits every game, and warns of those with a fault.
func (s *storedGames) each(visit func(history.Game)) error {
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
