package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/sound"
	"souschef/device/text"
	"souschef/game"
	"souschef/hw"
)

const (
	// maxDigits is as many digits as any field needs.
	maxDigits = 4
	// From a range of wideRange numbers or wideTime seconds, entry in two parts is worth its extra OK.
	wideRange, wideTime = 30, 120
)

// numberScreen shows a number until OK Commits it. Minus and plus step it, and
// the optional keys type it. On a box without those, a wide one is entered in two
// parts: tens and then units, or minutes and then seconds.
type numberScreen struct {
	editor
	path  []string
	field game.Field
	on    callbacks

	value int
	// empty is set one step below the least value, which leaves an optional field out.
	empty bool
	typed string
	// touched is set by the first key.
	touched bool
	// onSecondPart is set once OK has settled the tens or the minutes.
	onSecondPart bool
	// entered is the figure that was there before, if any. It is not queried again.
	entered any
	// queried is when "Really?" came up, and zero unless that is shown.
	queried time.Time
}

func (e editor) number(path []string, field game.Field, entered any, on callbacks) Screen {
	n := &numberScreen{editor: e, path: path, field: field, on: on, value: field.Min, entered: entered}
	if start, ok := cmp.Or(entered, field.Default).(int); ok {
		n.value = max(start, field.Min)
	} else {
		n.empty = n.mayBeEmpty()
	}
	return n
}

func (n *numberScreen) mayBeEmpty() bool { return n.field.Optional && n.field.Default == nil }

// inParts reports whether the number is entered in two parts. A number pad may come or go meanwhile.
func (n *numberScreen) inParts() bool {
	least, most := n.field.Min, n.field.Max
	if likely := n.field.Likely; likely != nil {
		least, most = max(least, likely.Min), min(most, likely.Max)
	}
	switch {
	case n.console.HasOptionalKeys(), n.empty, n.typed != "":
		return false
	case n.field.Kind == game.Seconds:
		return most-least >= wideTime
	}
	return n.field.Likely != nil && most-least >= wideRange
}

// A numberPart is what minus and plus move.
type numberPart struct {
	// name ends the IDs of the part's hint and help.
	name string
	step int
	// shown is the whole number, with brackets round the part.
	shown string
}

func (n *numberScreen) part() numberPart {
	value, present := n.current()
	step, sign, size := max(n.field.Step, 1), "", max(value, -value)
	if value < 0 {
		sign = "-"
	}
	switch isTime := n.field.Kind == game.Seconds; {
	case !present:
		return numberPart{"whole", step, n.words.Say("no-number")}
	case n.typedInvalidTime(): // As it was typed, since it may be on its way to 7:50.
		typed, _ := strconv.Atoi(n.typed)
		return numberPart{"whole", step, fmt.Sprintf("%d:%02d", typed/100, typed%100)}
	case !n.inParts():
		return numberPart{"whole", step, FormatNumber(n.field, value)}
	case isTime && n.onSecondPart:
		return numberPart{"seconds", step, fmt.Sprintf("%s%d:[%02d]", sign, size/60, size%60)}
	case isTime:
		return numberPart{"minutes", 60, fmt.Sprintf("%s[%d]:%02d", sign, size/60, size%60)}
	case n.onSecondPart:
		return numberPart{"units", step, fmt.Sprintf("%s%d[%d]", sign, size/10, size%10)}
	}
	return numberPart{"tens", 10, fmt.Sprintf("%s[%d]%d", sign, size/10, size%10)}
}

func (n *numberScreen) Draw() lcd.Page {
	question, hint, more := n.prompt(n.path)
	if !n.queried.IsZero() {
		return lcd.Rows(n.words.Say("number.really", "figure", FormatNumber(n.field, n.value)), n.words.Say("confirm"), question)
	}
	part := n.part()
	figure := "\t" + part.shown
	if n.guesses && n.entered == nil && !n.touched {
		hint, figure = cmp.Or(hint, n.words.Say("number.hint.guess")), figure+"?"
	}
	row := n.console.Size().FirstThatFits(cmp.Or(hint, n.words.Say("number.hint."+part.name))+figure, figure)
	return lcd.Page{question, row, more, n.words.Say("number-keys")}
}

func (n *numberScreen) Press(key hw.Key) {
	digit, isDigit := key.Digit()
	n.touched = true
	switch {
	case !n.queried.IsZero():
		n.answerQuery(key)
	case isDigit && len(n.typed) < maxDigits:
		n.typed += strconv.Itoa(digit)
	case key == hw.KeyBack && n.typed != "":
		n.typed = n.typed[:len(n.typed)-1]
	case key == hw.KeyBack && n.inParts() && n.onSecondPart:
		n.onSecondPart = false
	case key == hw.KeyBack:
		n.on.cancel()
	case key == hw.KeyOK && n.inParts() && !n.onSecondPart:
		n.onSecondPart = true
	case key == hw.KeyOK:
		n.commit()
	case key.Step() != 0:
		n.step(key.Step())
	}
}

// current returns the value that is shown. A time is typed as on a microwave: 4, 3, 0 is 4:30.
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

// typedInvalidTime reports whether a time was typed with more than 59 seconds.
func (n *numberScreen) typedInvalidTime() bool {
	typed, _ := strconv.Atoi(n.typed)
	return n.field.Kind == game.Seconds && typed%100 >= 60
}

func (n *numberScreen) step(direction int) {
	value, present := n.current()
	next := n.field.Min
	if present {
		next = value + direction*n.part().step
	}
	n.empty = n.mayBeEmpty() && direction < 0 && (!present || value <= n.field.Min)
	n.value, n.typed = min(max(next, n.field.Min), n.field.Max), ""
}

func (n *numberScreen) commit() {
	value, present := n.current()
	invalidTime := n.typedInvalidTime()
	n.typed, n.onSecondPart = "", false // If the value is refused, the next key starts afresh.
	switch {
	case !present:
		n.on.accept(nil)
	case invalidTime:
		n.console.Refuse(n.words.Say("number.no-time"))
	case value < n.field.Min || value > n.field.Max:
		n.console.Refuse(n.words.Say("refusal.not-in-range", "min", FormatNumber(n.field, n.field.Min), "max", FormatNumber(n.field, n.field.Max)))
	case n.field.Unlikely(value) && n.entered != value:
		n.value, n.empty, n.queried = value, false, n.console.now
		n.console.options.Signal(sound.Refused) // The beep warns a player who is not looking.
	default:
		n.value, n.empty = value, false
		n.on.accept(value)
	}
}

// answerQuery takes OK for yes. Any other key is a no, and unless it is back it also edits the number.
func (n *numberScreen) answerQuery(key hw.Key) {
	if key == hw.KeyOK && n.console.now.Sub(n.queried) < DoubleTap {
		return
	}
	n.queried = time.Time{}
	switch key {
	case hw.KeyOK:
		n.entered = n.value
		n.on.accept(n.value)
	case hw.KeyBack:
	default:
		n.Press(key)
	}
}

func (n *numberScreen) Help() []string {
	if !n.queried.IsZero() {
		return []string{n.console.Say("explain.really")}
	}
	texts := []string{n.words.Help(n.args, n.path...), n.words.Say("keys.number." + n.part().name)}
	if n.console.HasOptionalKeys() {
		texts = append(texts, n.words.Say("keys.number.digits"))
	}
	if n.mayBeEmpty() {
		texts = append(texts, n.words.Say("keys.number.empty"))
	}
	return append(texts, n.words.Say("keys.step-back"))
}

// FormatNumber returns a value of a numeric field as the LCD shows it.
func FormatNumber(field game.Field, n int) string {
	if field.Kind == game.Seconds {
		return text.FormatClock(time.Duration(n) * time.Second)
	}
	return strconv.Itoa(n)
}

// interpret makes up mean more, whereas in a list it means the item before.
func (*numberScreen) interpret(key hw.Key) hw.Key {
	switch key {
	case hw.KeyUp:
		return hw.KeyPlus
	case hw.KeyDown:
		return hw.KeyMinus
	}
	return key.Button()
}
