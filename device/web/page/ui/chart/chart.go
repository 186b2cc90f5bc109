// Package chart draws figures as SVG, each with a table of the same data.
//
// A drawing has classes and no styles, so the stylesheet colours it. Each chart
// limits how much data it shows, and adds a note if it leaves any out.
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
	// Notes are shown under the title.
	Notes   []string
	Drawing Drawing
	Table   Table
}

// Table holds a figure's numbers. The first cell of a row names it.
type Table struct {
	// Label is the text of the summary element that opens the table.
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

// noteTruncated adds a note if only part of the data is shown.
func (f *Figure) noteTruncated(words text.Printer, shown, all int) {
	if shown < all {
		f.Notes = append(f.Notes, words.Say("chart.cut", "shown", shown, "all", all))
	}
}

// HTML returns the figure as a card, or "" if it has no data.
func (f Figure) HTML() (template.HTML, error) {
	if len(f.Table.Rows) == 0 {
		return "", nil
	}
	var html strings.Builder
	err := figureTemplate().Execute(&html, f)
	return template.HTML(html.String()), err
}
