package recipes

import (
	"io"
	"slices"
	"strings"

	"souschef/device/text/spreadsheet"
	"souschef/game"
	"souschef/game/alacarte"
)

const maxFileSize = 1 << 20

// A sheet is the content of a CSV file.
type sheet struct {
	tiles   []alacarte.Dish
	ignored []string // the headings of unknown columns
	skipped []int    // the rows under the header that are not tiles
}

// readSheet returns a [*FileError] if any row is wrong or ambiguous.
func readSheet(csv io.Reader, encoding string) (sheet, error) {
	data, err := io.ReadAll(io.LimitReader(csv, maxFileSize+1))
	if err != nil {
		return sheet{}, err
	}
	if len(data) > maxFileSize {
		return sheet{}, refuseFile(game.RefuseBecause(tooLarge, "file-too-large", game.Object{"max": maxFileSize >> 20}))
	}
	content, err := decode(data, encoding)
	if err != nil {
		return sheet{}, refuseFile(err)
	}
	return parseSheet(content)
}

func parseSheet(content string) (sheet, error) {
	h, found := findHeader(content)
	if !found {
		return sheet{}, refuseFile(refuse("no-header", game.Object{"header": strings.Join(exportColumns, ","), "empty": strings.TrimSpace(content) == ""}))
	}
	ignored, faults := h.check()
	if faults != nil {
		return sheet{}, &FileError{faults: faults}
	}
	s, err := readBody(content, h)
	s.ignored = ignored
	return s, err
}

func readBody(content string, h header) (s sheet, err error) {
	var body []row
	for r := range rows(content, h.separator) {
		switch {
		case r.number <= h.number:
			if _, faults := readTile(h, r); faults == nil {
				body = append(body, r) // Sorting a sheet can move its header down.
			}
		case isSkippable(h, r):
			s.skipped = append(s.skipped, r.number)
		default:
			body = append(body, r)
		}
		if len(body) > maxTiles {
			return sheet{}, refuseFile(game.RefuseBecause(tooLarge, "too-many-rows", game.Object{"max": maxTiles}))
		}
	}
	// Lines of prose at the end are a footer. Between tiles they are faults.
	for len(body) > 1 && isFooter(body[len(body)-1]) {
		s.skipped, body = append(s.skipped, body[len(body)-1].number), body[:len(body)-1]
	}
	slices.Sort(s.skipped)

	var faults []fault
	for _, r := range body {
		tile, found := readTile(h, r)
		s.tiles, faults = append(s.tiles, tile), append(faults, found...)
	}
	if faults != nil {
		return sheet{}, &FileError{faults: faults}
	}
	return s, nil
}

var (
	commentMark = lazyRegexp(`^(#|//)`)
	ruleLine    = lazyRegexp(`^[-=_:+]{3,}$`)
)

// isSkippable reports whether a row is a comment, a total, a ruled line or a repeated header.
// A tile may be named "#1" or "Total", so the first cell alone does not decide.
func isSkippable(h header, r row) bool {
	first, colourCell := r.first(), h.value(r, colour)
	switch {
	case commentMark().MatchString(first), ruleLine().MatchString(first):
		return !slices.ContainsFunc([]string{points, heatMin, heatMax}, func(column string) bool {
			cell := h.value(r, column)
			return isNumber(cell) && !isDash(cell)
		})
	case spreadsheet.IsTotal(first):
		return colourCell == "" || isNumber(colourCell) || spreadsheet.IsTotal(colourCell)
	}
	return colourCell == h.value(h.row, colour) && h.value(r, points) == h.value(h.row, points)
}

func isFooter(r row) bool { return len(r.cells) == 1 && r.unclosed == 0 }
