package scorebook

import (
	"bytes"
	"io"

	"souschef/device/internal/journal"
	"souschef/device/internal/text"
)

// Moves writes a game file: the set-up, then every move. Of a damaged game it
// writes nothing, since a part would pass for the whole.
func (b *Book) Moves(g Game, w io.Writer) error {
	g, err := b.current(g)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	add := func(object []byte) error {
		if object == nil {
			return nil
		}
		_, err := file.WriteString(text.PlainJSON(object) + "\n")
		return err
	}
	err = b.archive().Read(g.Number,
		func(h journal.Header) error { return add(h.Setup) },
		func(r journal.Record) error { return add(r.Move) })
	if err != nil {
		return g.named(err)
	}
	_, err = file.WriteTo(w)
	return err
}
