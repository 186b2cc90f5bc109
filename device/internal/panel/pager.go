package panel

import (
	"slices"
	"strings"

	"souschef/device/internal/panel/lcd"
)

// Read opens texts to be read a screenful at a time. Each starts on a new row.
func (p *Panel) Read(texts ...string) {
	pages := p.size.Paginate(texts)
	if len(pages) == 0 {
		pages = []lcd.Page{{p.Say("nothing-here")}}
	}
	p.Open(&pager{panel: p, pages: pages})
}

// readAndAsk is Read with a question on its last page, and goes on only at OK there.
func (p *Panel) readAndAsk(texts []string, question string, yes func()) {
	p.Open(&pager{panel: p, pages: append(p.pagesBesideClock(texts), lcd.Rows(question, p.Say("confirm"))), yes: yes})
}

// pagesBesideClock leaves room for a running clock on every page.
func (p *Panel) pagesBesideClock(texts []string) []lcd.Page {
	return lcd.Size{Columns: p.firstRow().Columns, Rows: p.size.Rows}.Paginate(texts)
}

type pager struct {
	panel *Panel
	pages []lcd.Page
	at    int
	// yes is set if the last page is a question.
	yes func()
}

func (r *pager) Draw() lcd.Page {
	size := r.panel.size
	page := slices.Concat(r.pages[r.at], make(lcd.Page, size.Rows))[:size.Rows]
	if r.yes != nil && r.at == len(r.pages)-1 {
		return page
	}
	hint := r.panel.Say("more")
	if r.at == len(r.pages)-1 {
		hint = r.panel.Say("end")
	}
	if last := &page[size.Rows-1]; !strings.Contains(*last, "\t") {
		*last = size.FirstThatFits(*last+"\t"+hint, *last)
	}
	return page
}

func (r *pager) Press(key Key) {
	switch {
	case key == Back:
		r.panel.Close()
	case key == OK && r.at == len(r.pages)-1:
		if r.panel.Close(); r.yes != nil {
			r.yes()
		}
	case key == Minus && r.at == 0 && r.yes != nil:
		r.at = len(r.pages) - 1
	case key == OK:
		r.at++
	default:
		r.at = min(max(r.at+key.Step(), 0), len(r.pages)-1)
	}
}
