// Package chart draws figures as SVG, each with a table that says the same.
//
// A drawing has classes and no styles, so the stylesheet colours it. However
// much a chart is given, it shows a bounded part, and says so.
package chart

import (
	_ "embed"
	"html/template"
	"strings"
	"sync"

	"souschef/device/text"
)

//go:embed chart.html
var source string

var figureTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(source)) })

// Figure is a drawing with its table.
type Figure struct {
	Title string
	// Notes stand under the title.
	Notes   []string
	Drawing Drawing
	Table   Table
}

// Table holds a figure's numbers. The first cell of a row names it.
type Table struct {
	// Label is what is tapped to unfold it.
	Label   string
	Columns []string
	Rows    [][]string
}

func newFigure(words text.Printer, title, note string, columns ...string) Figure {
	f := Figure{Title: title, Table: Table{Label: words.Say("chart.figures"), Columns: columns}}
	if note != "" {
		f.Notes = []string{note}
	}
	return f
}

// noteTruncated notes that only some of what there is was shown.
func (f *Figure) noteTruncated(words text.Printer, shown, all int) {
	if shown < all {
		f.Notes = append(f.Notes, words.Say("chart.cut", "shown", shown, "all", all))
	}
}

// HTML gives the figure as a card, or nothing if it has no numbers.
func (f Figure) HTML() (template.HTML, error) {
	if len(f.Table.Rows) == 0 {
		return "", nil
	}
	var html strings.Builder
	err := figureTemplate().Execute(&html, f)
	return template.HTML(html.String()), err
}
