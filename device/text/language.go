package text

// Language is one folder of messages. A catalog has one value of each, so
// pointers to them can be compared.
type Language struct {
	// Tag names the folder, as BCP 47 names the language.
	Tag string

	// games names the scopes other than common, sorted.
	games []string
	// english is the fallback for what this language lacks.
	english  *Language
	messages func() *messageSet
	name     func() string
	lcdLabel func() string
}

// Name gives what the language calls itself.
func (l *Language) Name() string { return l.name() }

// LCDLabel gives the language's row among the LCD's settings, or "" if it has no
// messages for the LCD.
func (l *Language) LCDLabel() string { return l.lcdLabel() }

// Words gives the language's long messages.
func (l *Language) Words() Printer { return Printer{language: l} }
