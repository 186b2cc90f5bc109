package doctor

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"souschef/device/text/tty"
)

// report prints findings, and counts the faults among them.
type report struct {
	out    io.Writer
	faults int
}

func (r *report) ok(subject, finding string)   { r.printRow("ok", subject, finding) }
func (r *report) skip(subject, finding string) { r.printRow("skip", subject, finding) }

// note reports something unusual that may be intended.
func (r *report) note(subject, finding string, advice ...string) {
	r.printRow("note", subject, finding)
	r.advise(advice)
}

func (r *report) fault(subject, finding string, fixes ...string) {
	r.faults++
	r.printRow("FAULT", subject, finding)
	r.advise(fixes)
}

func (r *report) advise(fixes []string) {
	for _, fix := range fixes {
		r.printRow("", "", "-> "+fix)
	}
}

// printRow prints one finding in columns. Further lines of text are indented under the first.
func (r *report) printRow(status, subject, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		r.printLine(fmt.Sprintf("%-5s  %-11s  %s", status, subject, line))
		status, subject = "", ""
	}
}

// printLine prints a line without its control characters, which paths and chip labels may contain.
func (r *report) printLine(line string) { fmt.Fprintln(r.out, tty.Printable(line)) }

func (r *report) heading(line string) {
	r.printLine("")
	r.printLine(line)
}

func (r *report) verdict() error {
	if r.faults > 0 {
		return errors.New("the doctor found " + plural(r.faults, "fault"))
	}
	r.printLine("No fault found.")
	return nil
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// shellQuote quotes a path, if necessary, so that it is safe to paste into a shell.
func shellQuote(path string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("/._-", r)
	}
	if !strings.ContainsFunc(path, special) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
