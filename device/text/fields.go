package text

import (
	"strings"

	"souschef/game"
)

// Label returns a field's label. The path leads from a move's name, or from
// "setup", to the field. For the path a, b, c it uses the first message that exists
// of "field.a/b/c", "field.b/c", "field.c" and "field.b/*".
func (p Printer) Label(path ...string) string { return p.fieldMessage(path, nil, "field.") }

// Prompt returns the question "ask.PATH" for a field, or else its label. See
// [Printer.Label] for the path.
func (p Printer) Prompt(args game.Object, path ...string) string {
	return p.fieldMessage(path, args, "ask.", "field.")
}

// Help returns the explanation "help.PATH" of a field, or "" if it has none. See
// [Printer.Label] for the path.
func (p Printer) Help(args game.Object, path ...string) string {
	if help := p.fieldMessage(path, args, "help."); !strings.HasPrefix(help, Missing) {
		return help
	}
	return ""
}

// fieldMessage tries each prefix in turn with the IDs that [Printer.Label] lists.
func (p Printer) fieldMessage(path []string, args game.Object, prefixes ...string) string {
	for _, prefix := range prefixes {
		for i := range path {
			if id := prefix + strings.Join(path[i:], "/"); p.Has(id) {
				return p.Fill(id, args)
			}
		}
		if parent := len(path) - 2; parent >= 0 {
			if id := prefix + path[parent] + "/*"; p.Has(id) {
				return p.Fill(id, args)
			}
		}
	}
	return Missing + strings.Join(path, "/")
}

// Option returns the label of an option of a field, or of the field's items.
func (p Printer) Option(field game.Field, option string) string {
	if label, labelled := field.Labels[option]; labelled {
		return p.Notice(label)
	}
	return p.Term(option)
}

// Term translates a word of the game by the message "term.WORD". Without that
// message, "space-2" is the term "space" and its number, and "figure/rounds", a
// value that a correction changed, is the label of the field "rounds". Any other
// word is returned as it is.
func (p Printer) Term(word string) string {
	if p.Has("term." + word) {
		return p.Say("term." + word)
	}
	if stem, number, _ := strings.Cut(word, "-"); isDigits(number) && p.Has("term."+stem) {
		return p.Say("numbered", "what", game.Term(stem), "number", number)
	}
	if field, isFigure := strings.CutPrefix(word, "figure/"); isFigure && p.Has("field."+field) {
		return p.Label(field)
	}
	return Plain(word)
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
