package ui

import (
	"encoding/json"
	"errors"
	"net/url"
	"testing"

	"souschef/game"
)

// FuzzDecode takes any form. What it returns must be an object that the journal
// can store and read back.
func FuzzDecode(f *testing.F) {
	f.Add(`settled={"move":"place","a":{"b":[1]}}&t.move=lift&n.a.b.c.d.e=４&b.a=true`)
	f.Add(`s.round_s=4:30&N.bonus_at=3,+6、x&C.unpaid=&C.unpaid=1a&T.players=%ff&t..=.`)
	f.Fuzz(func(t *testing.T, form string) {
		values, _ := url.ParseQuery(form) // What it could read is as good an input.
		object, err := Decode(values)
		if _, refused := errors.AsType[*game.RefusalError](err); refused {
			return
		}
		stored, encodeErr := json.Marshal(object)
		if _, parseErr := game.Parse(stored, game.BadMove); errors.Join(err, encodeErr, parseErr) != nil {
			t.Fatal(err, encodeErr, parseErr)
		}
	})
}
