// Package text puts what a player reads into words. It holds the messages that
// all games share, and a [Catalog] adds each game's own.
//
// A message has one form, or a long one and one for the LCD. In an LCD form a
// newline starts the next row, and a tab pushes what follows to the right edge.
package text

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"souschef/game"
)

// Missing marks the ID of a message that does not exist, where it would stand.
const Missing = "⟦"

// Printer turns IDs into words. It is a small value, comparable, and safe for
// concurrent use. It falls back to English for a message that its language lacks.
type Printer struct {
	language *Language
	// scope is a game, whose messages hide common ones of the same ID.
	scope string
	lcd   bool
	// seats are the names that [Printer.Among] was given.
	seats string
}

// Language gives the language that the printer prefers.
func (p Printer) Language() *Language { return p.language }

// In gives a printer that prefers one game's messages.
func (p Printer) In(game string) Printer {
	p.scope = game
	return p
}

// LCD gives a printer that prefers the forms made for sixteen columns, and
// passes over translations in letters that an LCD lacks.
func (p Printer) LCD() Printer {
	p.lcd = true
	return p
}

// ForLog gives a printer of the long English forms, for the same game.
func (p Printer) ForLog() Printer { return p.language.english.Words().In(p.scope) }

// Say gives a message. Its arguments are names and values in turn, and one
// named "count" chooses among plural forms.
func (p Printer) Say(id string, namesAndValues ...any) string {
	args := make(game.Object, len(namesAndValues)/2)
	for i := 0; i+1 < len(namesAndValues); i += 2 {
		name, _ := namesAndValues[i].(string)
		args[name] = namesAndValues[i+1]
	}
	return p.Fill(id, args)
}

// Fill is Say with the arguments in an object.
func (p Printer) Fill(id string, args game.Object) string {
	source, found := p.find(id)
	switch {
	case source == nil:
		return Missing + id
	case found.isPlain():
		return found.other
	}
	data := make(map[string]any, len(args))
	for name, value := range args {
		data[name] = p.argument(value)
	}
	return source.render(found, data)
}

// Has reports whether a message exists.
func (p Printer) Has(id string) bool {
	source, _ := p.find(id)
	return source != nil
}

// Notice tells what happened.
func (p Printer) Notice(n game.Notice) string { return p.Fill("notice."+n.Code, n.Args) }

// Offer labels a move that is on offer.
func (p Printer) Offer(offer game.Offer) string {
	args := maps.Clone(offer.Move)
	maps.Copy(args, offer.Args)
	return p.Fill("move."+offer.Move.Name(), args)
}

// Names proposes names for so many players: those of the last game, then numbers.
func (p Printer) Names(last []string, players int) []string {
	names := slices.Clone(last[:min(players, len(last))])
	for len(names) < players {
		names = append(names, p.Say("default-name", "seat", len(names)+1))
	}
	return Apart(names)
}

// Error tells why something was refused or failed.
func (p Printer) Error(err error) string {
	if own, ok := errors.AsType[*gameError](err); ok {
		p = p.In(own.game)
	}
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok {
		return p.Fill("refusal."+refusal.Cause.Code, refusal.Cause.Args)
	}
	return Plain(err.Error())
}

// ErrorIn marks an error as one that is told in a game's messages, whichever
// printer tells it.
func ErrorIn(game string, err error) error { return &gameError{game, err} }

type gameError struct {
	game string
	err  error
}

func (e *gameError) Error() string { return e.err.Error() }
func (e *gameError) Unwrap() error { return e.err }

// Term gives a word of the game, which may end in a number, as "space-2" does.
// A word with no message is given as it is.
func (p Printer) Term(word string) string {
	if p.Has("term." + word) {
		return p.Say("term." + word)
	}
	if stem, number, _ := strings.Cut(word, "-"); number != "" && strings.Trim(number, "0123456789") == "" && p.Has("term."+stem) {
		return p.Say("numbered", "what", game.Term(stem), "number", number)
	}
	return Plain(word)
}

// Option labels one of a field's options, or of its items'.
func (p Printer) Option(field game.Field, option string) string {
	if label, labelled := field.Labels[option]; labelled {
		return p.Notice(label)
	}
	return p.Term(option)
}

// Label names a field. The path leads from a move's name, or from "setup", to
// the field, and the longest tail of it that has a label is used.
func (p Printer) Label(path ...string) string { return p.byTail(path, nil, "field.") }

// Prompt asks for a field, or failing that gives its label.
func (p Printer) Prompt(args game.Object, path ...string) string {
	return p.byTail(path, args, "ask.", "field.")
}

// Explain says more of a field than its prompt does, or gives "".
func (p Printer) Explain(args game.Object, path ...string) string {
	if help := p.byTail(path, args, "help."); !strings.HasPrefix(help, Missing) {
		return help
	}
	return ""
}

func (p Printer) byTail(path []string, args game.Object, prefixes ...string) string {
	for _, prefix := range prefixes {
		for i := range path {
			if id := prefix + strings.Join(path[i:], "/"); p.Has(id) {
				return p.Fill(id, args)
			}
		}
	}
	return Missing + strings.Join(path, "/")
}

// find gives a nil messageSet if there is no such message. A game's message in
// English beats a common one in translation, which may mean something else.
func (p Printer) find(id string) (source *messageSet, found *message) {
	for _, scope := range [...]string{p.scope, common} {
		for _, l := range [...]*Language{p.language, p.language.english} {
			c := l.messages()
			if p.lcd {
				if m := c.lookUp(scope, ".", id, ".lcd"); m != nil {
					return c, m
				}
			}
			if m := c.lookUp(scope, ".", id); m != nil && (!p.lcd || !strings.ContainsFunc(m.other, isWide)) {
				return c, m
			}
		}
	}
	return nil, nil
}
