package panel

import (
	"slices"
	"strings"

	"souschef/device/panel/lcd"
	"souschef/hw"
)

// Read opens texts to be read a screenful at a time. Each starts on a new row.
func (p *Panel) Read(texts ...string) {
	if len(texts) == 0 {
		texts = []string{p.Say("nothing-here")}
	}
	p.Open(&pager{panel: p, texts: texts})
}

// readAndAsk is Read with a question on its last page, and goes on only at OK there.
func (p *Panel) readAndAsk(texts []string, question string, yes func()) {
	p.Open(&pager{panel: p, texts: texts, question: question, yes: yes})
}

type pager struct {
	panel *Panel
	texts []string
	// question is on a last page of its own, if yes is set.
	question string
	yes      func()
	// isHelp marks prose, which needs no help itself.
	isHelp bool
	// crowded marks other texts that are not written for the display.
	crowded bool

	// pages were laid out for so many columns.
	pages   []lcd.Page
	columns int
	at      int
}

// layOut leaves room for a running clock on every page. A phone may start or stop it meanwhile.
func (r *pager) layOut() {
	p := r.panel
	size, texts := lcd.Size{Columns: p.firstRow().Columns, Rows: p.size.Rows}, r.texts
	if size.Columns == r.columns {
		return
	}
	if r.isHelp && size != p.size {
		texts = reflow(texts)
	}
	r.pages, r.columns = size.Paginate(texts), size.Columns
	if r.yes != nil {
		r.pages = append(r.pages, lcd.Rows(r.question, p.Say("confirm")))
	}
	r.at = min(r.at, len(r.pages)-1)
}

func (r *pager) Draw() lcd.Page {
	r.layOut()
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
	if (r.isHelp || r.crowded) && r.at < len(r.pages)-1 && !strings.HasSuffix(page[size.Rows-1], hint) {
		r.squeezeIn(page, hint)
	}
	return page
}

// squeezeIn marks a page whose last row is crowded, or it would pass for the last page.
// The mark takes the lowest free corner, or else takes turns with the last letter.
func (r *pager) squeezeIn(page lcd.Page, mark string) {
	for i, row := range slices.Backward(page) {
		size := r.panel.size
		if i == 0 {
			size.Columns = r.columns
		}
		if marked := size.FirstThatFits(row+"\t"+mark, row+mark); size.Fits(marked) {
			page[i] = marked
			return
		}
	}
	last := &page[len(page)-1]
	cells := []rune(hw.Cells(*last))
	*last = r.panel.InTurn(*last, string(cells[:len(cells)-1])+mark)
}

func (r *pager) Press(key hw.Key) {
	r.layOut()
	switch {
	case key == hw.KeyBack:
		r.panel.Close()
	case key == hw.KeyOK && r.at == len(r.pages)-1:
		if r.panel.Close(); r.yes != nil {
			r.yes()
		}
	case key == hw.KeyMinus && r.at == 0 && r.yes != nil:
		r.at = len(r.pages) - 1
	case key == hw.KeyOK:
		r.at++
	default:
		r.at = min(max(r.at+key.Step(), 0), len(r.pages)-1)
	}
}
