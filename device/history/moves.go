package history

import (
	"bufio"
	"context"
	"io"

	"souschef/device/store/journal"
	"souschef/device/text"
)

// Moves writes a game file: the set-up, then every move. Of a damaged game it
// writes nothing, since a part would pass for the whole.
func (s *Store) Moves(ctx context.Context, g Game, w io.Writer) error {
	// It is read twice, since it may be too large to hold.
	if err := s.Stream(ctx, g, io.Discard); err != nil {
		return err
	}
	return s.Stream(ctx, g, w)
}

// Stream is Moves that may write a part before it meets a fault.
func (s *Store) Stream(ctx context.Context, g Game, w io.Writer) error {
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
