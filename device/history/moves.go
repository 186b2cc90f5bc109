package history

import (
	"bufio"
	"context"
	"io"

	"souschef/device/store/journal"
	"souschef/device/text"
)

// WriteMoves writes a game file: the set-up, then every move. It writes nothing for a
// damaged game, since the part before the damage would look like a complete game.
func (s *Store) WriteMoves(ctx context.Context, g Game, w io.Writer) error {
	// Check the game in a first pass, since it may be too large to buffer.
	if err := s.streamMoves(ctx, g, io.Discard); err != nil {
		return err
	}
	return s.streamMoves(ctx, g, w)
}

// streamMoves is like Moves, but makes one pass, so it may write part of a damaged game.
func (s *Store) streamMoves(ctx context.Context, g Game, w io.Writer) error {
	g, err := s.Reload(ctx, g)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	add := func(object []byte) error {
		if err := ctx.Err(); err != nil || object == nil {
			return err
		}
		_, err := out.WriteString(text.PlainJSON(object) + "\n")
		return err
	}
	err = s.archive().Read(g.Number,
		func(h journal.Header) error { return add(h.Setup) },
		func(r journal.Record) error { return add(r.Move) })
	if err != nil {
		return g.WrapError(err)
	}
	return out.Flush()
}
