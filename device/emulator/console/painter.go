package console

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// painter draws on the terminal without flicker: it overwrites only the rows that changed, all
// in one write, and clears nothing first.
type painter struct {
	out    io.Writer
	colour bool
	// rows holds what was last sent for each row of the window, or nil if the screen's contents
	// are unknown.
	rows []string
}

// invalidate makes the next paint redraw everything. It is needed after a resize, which moves text about.
func (p *painter) invalidate() { p.rows = nil }

func (p *painter) paint(lines []line, window size, ring bool) error {
	var update strings.Builder
	if len(p.rows) != window.rows {
		update.WriteString(clearScreen)
		p.rows = slices.Repeat([]string{clearToEnd}, window.rows)
	}
	for i, old := range p.rows {
		var l line
		if i < len(lines) {
			l = lines[i]
		}
		if p.rows[i] = p.encode(l, window.columns); p.rows[i] != old {
			fmt.Fprintf(&update, moveToRow+"%s", i+1, p.rows[i])
		}
	}
	if ring {
		update.WriteString(bell)
	}
	if update.Len() == 0 {
		return nil
	}
	_, err := io.WriteString(p.out, update.String())
	return err
}

// encode returns the text and escape sequences that replace a whole row of the window with l.
func (p *painter) encode(l line, width int) string {
	var b strings.Builder
	for _, s := range l {
		text, rest, used := splitAtWidth(s.text, width)
		width -= used
		if p.colour && s.style != plain {
			text = fmt.Sprintf(setStyle, s.style) + text + resetStyle
		}
		b.WriteString(text)
		if rest != "" {
			break
		}
	}
	// On a full row the cursor stays on the last cell, which this would erase.
	if width > 0 {
		b.WriteString(clearToEnd)
	}
	return b.String()
}
