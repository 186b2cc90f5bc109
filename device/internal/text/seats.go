package text

import "regexp"

// seatName matches the message "default-name", which is the same in every language.
var seatName = regexp.MustCompile(`^P[0-9]$`)

// IsSeatName reports whether a name is one that [Printer.Names] makes up.
func IsSeatName(name string) bool { return seatName.MatchString(name) }
