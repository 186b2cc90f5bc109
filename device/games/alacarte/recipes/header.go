package recipes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gosimple/unidecode"

	"souschef/game"
)

// The columns. heatRange is one column that holds both heatMin and heatMax.
const (
	name      = "name"
	colour    = "colour"
	points    = "points"
	heatMin   = "heat_min"
	heatMax   = "heat_max"
	heatRange = "heat"
	// allSpices is one column for every spice. It is recognised only to refuse
	// it, since ignoring it would silently drop the spices.
	allSpices = "spices"
)

var spiceColumns = []string{"paprika", "lemon", "herbs", "pepper"}

// headingPatterns match a heading's letters, in lower case and without accents. They
// cover English, German, Japanese and Korean.
var headingPatterns = sync.OnceValue(func() map[string]*regexp.Regexp {
	const (
		heat = `(heat|temp|temperature|hitze|火力|温度|화력|온도)(level)?`
		low  = `(min|minimum|low|lowest|lo|from|von|最小|最低|下限|최소|최저)`
		high = `(max|maximum|high|highest|hi|to|bis|最大|最高|上限|최대|최고)`
		tile = `(dish|recipe|tile)`
	)
	spice := func(words string) string { return `(spices?)?(` + words + `)(grains?|count|qty)?` }
	compiled := map[string]*regexp.Regexp{}
	for column, pattern := range map[string]string{
		name:      tile + `?(names?|title)|` + tile + `|gericht|rezept|名前|料理名?|이름|요리명?`,
		colour:    tile + `?colou?rs?|farbe|色|색상?|색깔`,
		points:    `(victory)?(points?|pts?)|vps?|score|punkte|勝利点|点数|得点|점수|승점`,
		heatMin:   heat + low + `|` + low + `(` + heat + `)?`,
		heatMax:   heat + high + `|` + high + `(` + heat + `)?`,
		heatRange: heat + `(range)?`,
		allSpices: `spices?|seasonings?|gewurze|調味料|양념`,
		"paprika": spice(`paprikas?|パプリカ|파프리카`),
		"lemon":   spice(`lemons?|zitronen?|レモン|레몬`),
		"herbs":   spice(`herbs?|krauter|kraeuter|ハーブ|허브`),
		"pepper":  spice(`(black)?peppers?|pfeffer|コショウ|こしょう|胡椒|후추`),
	} {
		compiled[column] = regexp.MustCompile(`^(` + pattern + `)$`)
	}
	return compiled
})

var (
	bracketed = lazyRegexp(`\(.*\)|\[.*\]`)
	notLetter = lazyRegexp(`\PL`)
)

// columnOf returns the column that a heading means, or "".
func columnOf(heading string) string {
	if heading == "" || len(heading) > 2*game.MaxName {
		return ""
	}
	written := fold(heading)
	latin := strings.ToLower(unidecode.Unidecode(written))
	// The brackets count in "Heat (min)", but not in "Lemon (yellow)".
	for _, words := range []string{written, latin, bracketed().ReplaceAllString(written, ""), bracketed().ReplaceAllString(latin, "")} {
		letters := notLetter().ReplaceAllString(words, "")
		for column, pattern := range headingPatterns() {
			if pattern.MatchString(letters) {
				return column
			}
		}
	}
	return ""
}

// A header is the row that names the columns.
type header struct {
	row
	separator byte
	at        map[string]int // the position of each column that it has
}

const (
	separators = ",;\t|"
	// findHeader searches this many rows and columns.
	headerRows, headerColumns = 30, 256
)

var declaredSeparator = lazyRegexp(`^"?(?i:sep)=([[:punct:]\t ])"?[,;\t]*\n`)

// findHeader returns the row and the separator that yield the most known columns.
func findHeader(content string) (best header, found bool) {
	candidates := separators
	if declared := declaredSeparator().FindStringSubmatch(content); declared != nil {
		candidates = declared[1] + candidates
	}
	for _, separator := range []byte(candidates) {
		seen := 0
		for r := range rows(content, separator) {
			if h := newHeader(r, separator); len(h.at) > len(best.at) {
				best = h
			}
			if seen++; seen == headerRows {
				break
			}
		}
	}
	return best, len(best.at) >= 2
}

func newHeader(r row, separator byte) header {
	h := header{row: r, separator: separator, at: map[string]int{}}
	for i, heading := range r.cells[:min(len(r.cells), headerColumns)] {
		if column := columnOf(heading); column != "" && !h.has(column) {
			h.at[column] = i
		}
	}
	return h
}

func (h header) has(column string) bool {
	_, ok := h.at[column]
	return ok
}

// value returns a row's cell in a column, or "" if there is no such column.
func (h header) value(r row, column string) string {
	if !h.has(column) {
		return ""
	}
	return r.cell(h.at[column])
}

// label names a column by its heading, or else by its position.
func (h header) label(i int) string {
	if heading := h.cell(i); heading != "" {
		return `"` + excerpt(heading) + `"`
	}
	return strconv.Itoa(i + 1)
}

// check returns the headings to ignore, and the faults that make the columns ambiguous or incomplete.
func (h header) check() (ignored []string, faults []fault) {
	absent := slices.DeleteFunc(slices.Clone(spiceColumns), h.has)
	for i, heading := range h.cells[:min(len(h.cells), headerColumns)] {
		column := columnOf(heading)
		if err := h.checkHeading(i, column, absent); err != nil {
			faults = append(faults, fault{h.number, h.label(i), err})
		} else if heading != "" && (column == "" || column == allSpices) {
			ignored = append(ignored, heading)
		}
	}
	needed := []string{colour, points}
	if !h.has(heatRange) {
		needed = append(needed, heatMin, heatMax)
	}
	for _, column := range slices.DeleteFunc(needed, h.has) {
		faults = append(faults, fault{row: h.number, err: refuse("missing-column", game.Object{"column": column})})
	}
	return ignored, faults
}

func (h header) checkHeading(i int, column string, absentSpices []string) error {
	switch {
	case column == "":
		if nearest, found := game.Nearest(h.cell(i), absentSpices); found {
			return refuse("misspelt-column", game.Object{"nearest": nearest})
		}
	case h.at[column] != i:
		return refuse("column-twice", game.Object{"column": column, "first": h.at[column] + 1, "second": i + 1})
	case column == heatRange && (h.has(heatMin) || h.has(heatMax)):
		return refuse("heat-twice", nil)
	case column == allSpices && len(absentSpices) == len(spiceColumns):
		return refuse("spices-in-one-column", nil)
	}
	return nil
}
