package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"souschef/device/text/tty"
)

// writeColumns prints rows in aligned columns. Unlike text/tabwriter, it allows for Japanese
// and Korean characters, which take two cells.
func writeColumns(out io.Writer, rows [][]string) error {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], tty.Cells(cell))
		}
	}
	buffered := bufio.NewWriter(out)
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-tty.Cells(cell)+2))
		}
		fmt.Fprintln(buffered, strings.TrimRight(line.String(), " "))
	}
	return buffered.Flush()
}
