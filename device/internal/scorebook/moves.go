package scorebook

import (
	"bufio"
	"context"
	"io"

	"souschef/device/internal/journal"
	"souschef/device/internal/text"
	"souschef/game"
)

// Moves streams a game file: the set-up, then every move. Of a damaged game it
// writes nothing, since a part would pass for the whole.
func (b *Book) Moves(ctx context.Context, g Game, w io.Writer) error {
	g, err := b.current(ctx, g)
	if err != nil {
		return err
	}
	archive := b.archive()
	each := func(do func(object []byte) error) error {
		return archive.Read(g.Number,
			func(h journal.Header) error {
				if h.UID != g.ID { // A restore has given its number to another.
					return refuse(NotFound, game.Object{"id": g.ID})
				}
				return do(h.Setup)
			},
			func(r journal.Record) error {
				if err := ctx.Err(); err != nil || r.Move == nil {
					return err
				}
				return do(r.Move)
			})
	}
	// Reading it twice costs less than holding it.
	if err := each(func([]byte) error { return nil }); err != nil {
		return g.named(err)
	}
	out := bufio.NewWriter(w)
	err = each(func(object []byte) error {
		_, err := out.WriteString(text.PlainJSON(object) + "\n")
		return err
	})
	if err != nil {
		return g.named(err)
	}
	return out.Flush()
}
