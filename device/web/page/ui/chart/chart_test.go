package chart

import (
	"encoding/xml"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"souschef/device/text"
)

var words = text.NewCatalog(nil).English()

func html(t *testing.T, f Figure) string {
	t.Helper()
	figureTemplate, err := f.HTML()
	if err != nil {
		t.Fatal(err)
	}
	return string(figureTemplate)
}

func TestBarsAreToScale(t *testing.T) {
	f := Bars{Solid: "Won", Hollow: "Lost", Bars: []Bar{{Solid: 2, Hollow: 1}, {Solid: 1}}}.Figure(words)
	var got [][2]int
	for _, box := range f.Drawing.Boxes[2:] { // The legend comes first.
		got = append(got, [2]int{box.X, box.Width})
	}
	if want := [][2]int{{1, 204}, {205, 102}, {1, 102}, {103, 0}}; !slices.Equal(got, want) {
		t.Errorf("left ends and widths are %v, want %v", got, want)
	}
}

func TestALineSpansItsValuesAndItsTarget(t *testing.T) {
	d := Line{Series: Series{Values: []int{-3, 0, 3}}, Target: &Target{Low: 6, High: 6}}.Figure(words).Drawing
	if want := (Path{"line", "M 72 112 183 82 294 52"}); !slices.Contains(d.Paths, want) {
		t.Errorf("paths are %v, want %v among them", d.Paths, want)
	}
	if want := (Path{"goal", "M58 22L308 22"}); !slices.Contains(d.Paths, want) {
		t.Errorf("paths are %v, want %v among them", d.Paths, want)
	}
	d = Line{Series: Series{Values: []int{0, 6}}, Target: &Target{Low: 2, High: 4}}.Figure(words).Drawing
	if band := d.Boxes[0]; band.Y != 52-gap || band.Height != 30+2*gap {
		t.Errorf("the range is %v, want it from 52 to 82, with a margin", band)
	}
}

func TestALonePointIsInTheMiddle(t *testing.T) {
	d := Line{Series: Series{Values: []int{3}}}.Figure(words).Drawing
	if want := (Path{"dots", "M183 22h0"}); !slices.Contains(d.Paths, want) {
		t.Errorf("paths are %v, want %v among them", d.Paths, want)
	}
}

func TestASpanEndsAtTheNextOrAtTheBell(t *testing.T) {
	const s = time.Second
	d := Timeline{Length: 287 * s, Spans: []Span{{"1a", "", 0, 30 * s}, {"1a", "", 10 * s, 40 * s}, {"1a", "", 280 * s, 310 * s}}}.Figure(words).Drawing
	want := []Box{{"span", 20, 1, 10, rowHeight}, {"span", 30, 1, 30, rowHeight}, {"span", 300, 1, 7, rowHeight}}
	if got := d.Boxes[1:]; !reflect.DeepEqual(got, want) {
		t.Errorf("spans are %v, want %v", got, want)
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `<b>"&</svg>`
	figureTemplate := html(t, Bars{Title: name, Bars: []Bar{{Name: name}}}.Figure(words))
	var read struct {
		SVG struct {
			Name  string   `xml:"aria-label,attr"`
			Texts []string `xml:"text"`
		} `xml:"svg"`
		Cell string `xml:"details>table>tbody>tr>th"`
	}
	if err := xml.Unmarshal([]byte(figureTemplate), &read); err != nil {
		t.Fatal(err)
	}
	if read.SVG.Name != name || !slices.Contains(read.SVG.Texts, name) || read.Cell != name {
		t.Errorf("read back %+v from %s", read, figureTemplate)
	}
}

func TestALongNameIsCutOnlyInTheDrawing(t *testing.T) {
	name := strings.Repeat("料", 60)
	f := Bars{Bars: []Bar{{Name: name}}}.Figure(words)
	if drawn, listed := f.Drawing.Labels[0].Text, f.Table.Rows[0][0]; drawn != strings.Repeat("料", 16)+"…料料料料料" || listed != name {
		t.Errorf("drew %q and listed %q", drawn, listed)
	}
}

func TestALargeChartIsTruncatedWithANote(t *testing.T) {
	const many = 100_000
	for name, f := range map[string]Figure{
		"bars":     Bars{Bars: make([]Bar, many)}.Figure(words),
		"line":     Line{Series: Series{Values: make([]int, many)}}.Figure(words),
		"timeline": Timeline{Spans: make([]Span, many)}.Figure(words),
	} {
		if figureTemplate := html(t, f); len(figureTemplate) > 30<<10 || !strings.Contains(figureTemplate, " of 100000.") {
			t.Errorf("%s: %d bytes, with the notes %q", name, len(figureTemplate), f.Notes)
		}
	}
}

func TestALongLineKeepsBothEnds(t *testing.T) {
	if got, want := sampleIndexes(101, 5), []int{0, 25, 50, 75, 100}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoNumbersMakeNoCard(t *testing.T) {
	for _, f := range []Figure{Bars{}.Figure(words), Line{}.Figure(words), Timeline{}.Figure(words)} {
		if figureTemplate := html(t, f); figureTemplate != "" {
			t.Errorf("got %s", figureTemplate)
		}
	}
}
