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

type pager struct {
	panel *Panel
	pages []lcd.Page
	at    int
}

func (r *pager) Draw() lcd.Page {
	size := r.panel.size
	page := slices.Concat(r.pages[r.at], make(lcd.Page, size.Rows))[:size.Rows]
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
	case key == Back, key == OK && r.at == len(r.pages)-1:
		r.panel.Close()
	case key == OK:
		r.at++
	default:
		r.at = min(max(r.at+key.Step(), 0), len(r.pages)-1)
	}
}
