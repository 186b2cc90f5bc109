package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"souschef/device/history"
)

type exportCmd struct {
	dataFlags
	Format string `required:"" enum:"moves,csv,bgstats" placeholder:"FORMAT" help:"One of moves, csv and bgstats."`
	ID     string `arg:"" optional:"" help:"A game's ID or number. Without one, csv takes all games, and the others the latest."`
}

func (c exportCmd) Run(out io.Writer) error {
	s, err := openHistory(c.dataFlags)
	if err != nil {
		return err
	}
	export := map[string]func(io.Writer, string) error{"moves": s.exportMoves, "csv": s.exportCSV, "bgstats": s.exportLink}
	return translateRefusal(export[c.Format](out, c.ID))
}

func (s *storedGames) exportMoves(out io.Writer, id string) error {
	g, err := s.findOrLatest(id, func(history.Game) bool { return true }, "listing.empty")
	if err != nil {
		return err
	}
	return s.WriteMoves(context.Background(), g, out)
}

func (s *storedGames) exportLink(out io.Writer, id string) error {
	g, err := s.findOrLatest(id, func(g history.Game) bool { return g.Finished }, "listing.none-finished")
	if err != nil {
		return err
	}
	link, err := s.BGStatsLink(g, english)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, link)
	return err
}

func (s *storedGames) exportCSV(out io.Writer, id string) error {
	if id == "" {
		if err := s.each(func(history.Game) {}); err != nil { // This only prints the warnings.
			return err
		}
		return s.WriteCSV(out, s.All(context.Background()))
	}
	g, err := s.Find(context.Background(), id)
	if err != nil {
		return err
	}
	if g.Fault != nil {
		return fmt.Errorf("%s: %w", g.File, g.Fault)
	}
	return s.WriteCSV(out, history.OneGame(g))
}

// findOrLatest returns the game with the given ID or, if id is empty, the latest game that
// matches. noneMessage is the ID of the error message for when none does.
func (s *storedGames) findOrLatest(id string, match func(history.Game) bool, noneMessage string) (history.Game, error) {
	if id != "" {
		return s.Find(context.Background(), id)
	}
	g, found, err := s.Latest(context.Background(), match)
	if err == nil && !found {
		err = errors.New(english.Say(noneMessage))
	}
	return g, err
}
