package text

import (
	"fmt"
	"strings"
	"unicode"
)

// Plain turns tabs and line breaks into spaces and drops other control characters,
// so that players' text cannot affect a terminal or a layout.
func Plain(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case isControl(r):
			return -1
		}
		return r
	}, s)
}

// PlainJSON escapes the control characters that a JSON encoder leaves unescaped.
func PlainJSON(encoded []byte) string {
	var escaped strings.Builder
	for _, r := range string(encoded) {
		if isControl(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func isControl(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
