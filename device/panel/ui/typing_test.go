package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/panel/ui"
	"souschef/game"
	"souschef/hw"
)

func TestTyping(t *testing.T) {
	name := game.Field{Kind: game.Text, Min: 1, Max: 7}
	suggested := game.Field{Kind: game.Text, Min: 1, Max: 7, Options: []string{"Red", "Blue"}}
	number := game.Field{Kind: game.Number, Max: 9}
	for _, c := range []struct {
		name  string
		field game.Field
		given any
		// keys are separated by commas.
		keys, want string
	}{
		{"letters, signs and digits", name, nil, "R,e,d, ,-,a2,ok", "Red -2"},
		{"a letter replaces a proposed text", name, "Red", "b,ok", "b"},
		{"a letter follows one from the wheel", name, nil, "plus,ok,plus,x,ok", "Ax"},
		{"backspace deletes a letter", name, nil, "R,e,x,back,d,ok", "Red"},
		{"letters past the limit are refused", name, nil, "a,b,c,d,e,f,g,h,ok,ok", "abcdefg"},
		{"Esc gives the text up", name, nil, "R,e,escape", cancelled},
		{"a letter on suggestions starts spelling", suggested, "Blue", "G,o,ok", "Go"},
		{"Esc returns to the suggestions", suggested, nil, "G,escape,arrow-down,ok", "Blue"},
		{"and another letter starts afresh", suggested, nil, "G,escape,T,ok", "T"},
		{"a sign starts nothing", suggested, nil, " ,-,arrow-down,ok", "Red"},
		{"Esc leaves the suggestions", suggested, nil, "escape", cancelled},
		{"up is more", number, 5, "arrow-up,arrow-up,arrow-down,ok", "6"},
		{"a number ignores letters", number, nil, "a3,x,ok", "3"},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				console, got := newConsole(func(game.Cue) {}), "still open"
				c.field.Name = "value"
				console.Open(console.NewForm(ui.Form{
					Fields: []game.Field{c.field},
					Given:  game.Object{}.With("value", c.given),
					Cancel: func() { got = cancelled },
					Done:   func(values game.Object) { got = fmt.Sprint(values["value"]) },
				}))
				for key := range strings.SplitSeq(c.keys, ",") {
					console.Respond(nil, hw.Event{Name: key, Action: hw.Tap})
				}
				if got != c.want {
					t.Errorf("%q gave %q, want %q", c.keys, got, c.want)
				}
			})
		})
	}
}
