package ui

import (
	"fmt"

	"souschef/device/panel/lcd"
	"souschef/hw"
)

// Item is one line of a menu.
type Item struct {
	Label  string
	Choose func()
}

// Menu is a list of choices. Minus and plus move, OK chooses, and an
// optional key chooses the item of its number.
type Menu struct {
	console *Console
	Title   string
	// Items is called at each draw, so that labels follow the table.
	Items func() []Item
	// Cancel is called for back.
	Cancel func()
	Cursor int
	// About explains what is being chosen.
	About string
}

// NewMenu returns a menu that back closes.
func (c *Console) NewMenu(title string, items func() []Item) *Menu {
	return &Menu{console: c, Title: title, Items: items, Cancel: c.Close}
}

// Fixed returns items that never change.
func Fixed(items ...Item) func() []Item { return func() []Item { return items } }

// Draw implements [Screen].
func (m *Menu) Draw() lcd.Page {
	items, size := m.items(), m.console.Size()
	page := lcd.Page{size.FirstThatFits(fmt.Sprintf("%s\t%d/%d", m.Title, m.Cursor+1, len(items)), m.Title)}
	shown := min(size.Rows-1, len(items))
	first := min(max(m.Cursor-shown/2, 0), len(items)-shown)
	for i := first; i < first+shown; i++ {
		mark := " "
		if i == m.Cursor {
			mark = ">"
		}
		page = append(page, mark+m.console.LabelInTurn(items[i].Label))
	}
	return page
}

// Press implements [Screen].
func (m *Menu) Press(key hw.Key) {
	items := m.items()
	position, optional := key.Position()
	switch {
	case key == hw.KeyBack:
		m.Cancel()
	case key == hw.KeyOK:
		items[m.Cursor].Choose()
	case !optional:
		m.Cursor = key.Cycle(m.Cursor, len(items))
	case position <= len(items):
		m.Cursor = position - 1
		items[m.Cursor].Choose()
	default:
		m.console.Refuse(m.console.Say("no-such-item", "count", len(items)))
	}
}

func (m *Menu) items() []Item {
	items := m.Items()
	if len(items) == 0 {
		items = []Item{{m.console.Say("nothing-here"), m.Cancel}}
	}
	m.Cursor = min(m.Cursor, len(items)-1)
	return items
}

// Help implements [Screen].
func (m *Menu) Help() []string {
	return []string{m.About, m.console.Say("keys.menu"), m.console.SayOfDigits("keys.menu-digits")}
}

// NameLabels returns names as the labels of a menu, shortened to fit after its cursor.
func (c *Console) NameLabels(names []string) []string {
	return c.Words().DistinctLabels(names, c.Size().Columns-1)
}
