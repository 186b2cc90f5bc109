package game

import "maps"

// Kind is the type of a field.
type Kind int

// The kinds of field.
const (
	// Number is an int from Min to Max.
	Number Kind = iota
	// Seconds is a Number that screens show as a time.
	Seconds
	// Flag is a bool.
	Flag
	// Text is a string of Min to Max characters. Options are suggestions.
	Text
	// Choice is one of Options.
	Choice
	// Several is a list of Min to Max items, which Parts[0] describes. No
	// choice may stand in it twice.
	Several
	// Group is an Object with the fields in Parts.
	Group
)

// MaxName is the most characters that a name may have.
const MaxName = 40

// Field describes one value of a set-up or a move. It serves both to check
// what was entered and to ask for it.
type Field struct {
	Name     string
	Kind     Kind
	Optional bool
	Min, Max int
	// Step is how far one press moves a number, if that is not 1.
	Step    int
	Options []string
	Parts   []Field
	// Default is what a screen proposes. It is nil if there is nothing to propose.
	Default any
	// Labels name the options, or a Group's parts, that are codes, which a player would not know.
	Labels map[string]Notice
	// Likely is where a number nearly always lies, if that is known. The rules
	// take any other too, but a screen asks whether it is a slip.
	Likely *Range

	// Ask marks a field that even the shortest set-up asks for, unless it is
	// remembered.
	Ask bool
	// Memory is the key under which to remember a fact about the owner's copy
	// of the game, so that it is asked only once.
	Memory string
	// Deck marks a remembered Group that is copied from a card, of which the owner
	// may have several. Each is kept, and the players pick one.
	Deck bool
}

// Range is the numbers from Min to Max.
type Range struct{ Min, Max int }

// Unlikely reports whether a number lies outside [Field.Likely].
func (f Field) Unlikely(n int) bool { return f.Likely != nil && (n < f.Likely.Min || n > f.Likely.Max) }

// Players is the field of a set-up that names the players, by seat.
func Players(least, most int) Field {
	return Field{Name: "players", Kind: Several, Min: least, Max: most, Parts: []Field{{Kind: Text, Min: 1, Max: MaxName}}}
}

// Resolve checks a set-up and fills in its defaults. A resolved set-up means
// the same game even if a later release changes a default.
func Resolve(rules Rules, setup Object) (Object, error) {
	fields := rules.Form(setup)
	if err := (checker{BadSetup}).object("", setup, fields, "game"); err != nil {
		return nil, err
	}
	return withDefaults(setup.With("game", rules.Name()), fields), nil
}

func withDefaults(given Object, fields []Field) Object {
	full := make(Object, len(fields)+1)
	maps.Copy(full, given)
	for _, f := range fields {
		switch {
		case f.Kind == Group && (!f.Optional || f.Default != nil || full.Has(f.Name)):
			group, _ := f.Default.(Object)
			if full.Has(f.Name) {
				group = full.Group(f.Name)
			}
			full[f.Name] = withDefaults(group, f.Parts)
		case f.Default != nil && !full.Has(f.Name):
			full[f.Name] = f.Default
		}
	}
	return full
}
