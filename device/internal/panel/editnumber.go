package panel

import (
	"cmp"
	"strconv"

	"souschef/device/internal/panel/lcd"
	"souschef/game"
)

// maxDigits is as many digits as any field needs.
const maxDigits = 4

// numberScreen shows a number until OK commits it. Minus and plus step it, and
// the optional keys type it.
type numberScreen struct {
	editor
	path  []string
	field game.Field
	on    callbacks

	value int
	// empty is set one step below the least value, which leaves an optional field out.
	empty bool
	typed string
}

func (e editor) number(path []string, field game.Field, value any, on callbacks) Screen {
	n := &numberScreen{editor: e, path: path, field: field, on: on, value: field.Min}
	if given, ok := value.(int); ok {
		n.value = max(given, field.Min)
	} else {
		n.empty = n.mayBeEmpty()
	}
	return n
}

func (n *numberScreen) mayBeEmpty() bool { return n.field.Optional && n.field.Default == nil }

func (n *numberScreen) Draw() lcd.Page {
	question, hint, more := n.prompt(n.path)
	shown := n.words.Say("no-number")
	if value, ok := n.current(); ok {
		shown = showNumber(n.field, value)
	}
	row := n.panel.size.FirstThatFits(cmp.Or(hint, n.words.Say("number-hint"))+"\t"+shown, "\t"+shown)
	return lcd.Page{question, row, more, n.words.Say("number-keys")}
}

func (n *numberScreen) Press(key Key) {
	digit, isDigit := key.digit()
	switch {
	case isDigit && len(n.typed) < maxDigits:
		n.typed += strconv.Itoa(digit)
	case key == Back && n.typed != "":
		n.typed = n.typed[:len(n.typed)-1]
	case key == Back:
		n.on.cancel()
	case key == OK:
		n.commit()
	case key.Step() != 0:
		n.step(key.Step())
	}
}

// current gives what is shown. A time is typed as on a microwave: 4, 3, 0 is 4:30.
func (n *numberScreen) current() (value int, present bool) {
	typed, err := strconv.Atoi(n.typed)
	switch {
	case err != nil:
		return n.value, !n.empty
	case n.field.Kind == game.Seconds:
		return typed/100*60 + typed%100, true
	}
	return typed, true
}

func (n *numberScreen) step(direction int) {
	value, present := n.current()
	next := n.field.Min
	if present {
		next = value + direction*max(n.field.Step, 1)
	}
	n.empty = n.mayBeEmpty() && direction < 0 && (!present || value <= n.field.Min)
	n.value, n.typed = min(max(next, n.field.Min), n.field.Max), ""
}

func (n *numberScreen) commit() {
	switch value, present := n.current(); {
	case !present:
		n.on.accept(nil)
	case value < n.field.Min || value > n.field.Max:
		n.typed = ""
		n.panel.Refuse(n.words.Say("number-range", "min", showNumber(n.field, n.field.Min), "max", showNumber(n.field, n.field.Max)))
	default:
		n.value, n.empty, n.typed = value, false, "" // If it is refused, the next digit starts afresh.
		n.on.accept(value)
	}
}
