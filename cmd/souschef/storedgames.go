package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/roster"
	"souschef/device/text"
)

// storedGames is the history, opened for reading only, so that a command can use it
// beside a running daemon. Files that cannot be read are reported on standard error.
type storedGames struct{ *history.Store }

func openHistory(flags dataFlags) (*storedGames, error) {
	dir, err := flags.dataDir()
	if err != nil {
		return nil, err
	}
	fsys, log := disk.ReadOnly(disk.AsOwner), slog.New(slog.DiscardHandler)
	docs := documents.Open(fsys, dir, log)
	players := roster.Load(docs)
	s := &storedGames{}
	s.Store = history.Open(history.Options{FS: fsys, Dir: dir, Kinds: games.All.Kinds(), Roster: players, Log: log})
	problems := docs.Problems()
	for _, problem := range problems {
		warn(problem.Path, problem.Err)
	}
	// If a document has a problem, Close fails only because the read-only file system refuses the repair.
	if err := docs.Close(); err != nil && len(problems) == 0 {
		return nil, err
	}
	return s, nil
}

// each calls visit with every game, and warns of those that have a fault.
func (s *storedGames) each(visit func(history.Game)) error {
	for g, err := range s.All(context.Background()) {
		if err != nil {
			return err
		}
		if g.Fault != nil {
			warn(g.File, g.Fault)
		}
		visit(g)
	}
	return nil
}

func warn(file string, fault error) {
	fmt.Fprintln(os.Stderr, text.Plain(fmt.Sprintf("souschef: %s: %v", file, fault)))
}
