package settings

// Katakana has the LCD write Japanese instead of English. It is not among
// [Switches], since only some displays can.
const Katakana Switch = "katakana"
