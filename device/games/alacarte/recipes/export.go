package recipes

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"unicode"

	"souschef/device/text/spreadsheet"
	"souschef/game/alacarte"
)

var exportColumns = append([]string{name, colour, points, heatMin, heatMax}, spiceColumns...)

func writeCSV(w io.Writer, tiles []alacarte.Dish) error {
	records := [][]string{exportColumns}
	for _, d := range tiles {
		record := []string{spreadsheet.Escape(d.Name), escapeColour(d.Colour)}
		for _, n := range []int{d.Points, d.Heat[0], d.Heat[1], d.Spices.Paprika, d.Spices.Lemon, d.Spices.Herbs, d.Spices.Pepper} {
			record = append(record, strconv.Itoa(n))
		}
		records = append(records, record)
	}
	// Excel needs a byte-order mark to read UTF-8, and other programs do better without.
	if slices.ContainsFunc(tiles, hasNonASCII) {
		if _, err := io.WriteString(w, byteOrderMark); err != nil {
			return err
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

func hasNonASCII(d alacarte.Dish) bool {
	return slices.ContainsFunc([]byte(d.Name+d.Colour), func(b byte) bool { return b > unicode.MaxASCII })
}
