package device

import (
	"context"
	"errors"
	"fmt"
	"io"

	"souschef/device/history"
	"souschef/game"
)

// ExportOptions say where the games are, and which to export in what form.
type ExportOptions struct {
	// Config and Data are as in [ServeOptions].
	Config, Data string
	// Format is "moves", "csv" or "bgstats".
	Format string
	// ID is a game's ID or number. Without one, moves takes the latest game,
	// bgstats the latest that is finished, and csv all.
	ID string
	// Warnings, unless nil, is told of each file that cannot be read.
	Warnings io.Writer
}

// Export writes stored games for another program. It changes nothing, and works
// beside a running daemon.
func Export(out io.Writer, options ExportOptions) error {
	s, err := readHistory(options.Config, options.Data, options.Warnings)
	if err != nil {
		return err
	}
	switch options.Format {
	case "moves":
		err = s.exportMoves(out, options.ID)
	case "csv":
		err = s.exportCSV(out, options.ID)
	case "bgstats":
		err = s.exportLink(out, options.ID)
	default:
		err = fmt.Errorf("unknown format %q", options.Format)
	}
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok {
		return errors.New(english.Error(refusal))
	}
	return err
}

func (s *storedGames) exportMoves(out io.Writer, id string) error {
	g, err := s.choose(id, func(history.Game) bool { return true }, "listing.empty")
	if err != nil {
		return err
	}
	return s.Moves(context.Background(), g, out)
}

func (s *storedGames) exportLink(out io.Writer, id string) error {
	g, err := s.choose(id, func(g history.Game) bool { return g.Finished }, "listing.none-finished")
	if err != nil {
		return err
	}
	link, err := s.BGStats(g, english)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, link)
	return err
}

func (s *storedGames) exportCSV(out io.Writer, id string) error {
	if id == "" {
		if err := s.each(func(history.Game) {}); err != nil { // This is for the warnings.
			return err
		}
		return s.CSV(out, s.All(context.Background()))
	}
	g, err := s.Find(context.Background(), id)
	if err != nil {
		return err
	}
	if g.Fault != nil {
		return fmt.Errorf("%s: %w", g.File, g.Fault)
	}
	return s.CSV(out, history.Only(g))
}

// choose gives the game with an ID or, with none, the latest that suits.
func (s *storedGames) choose(id string, suits func(history.Game) bool, noneMessage string) (history.Game, error) {
	if id != "" {
		return s.Find(context.Background(), id)
	}
	g, found, err := s.Latest(context.Background(), suits)
	if err == nil && !found {
		err = errors.New(english.Say(noneMessage))
	}
	return g, err
}
