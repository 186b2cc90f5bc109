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

func (r *report) ok(subject, finding string)   { r.line("ok", subject, finding) }
func (r *report) skip(subject, finding string) { r.line("skip", subject, finding) }

// note reports something unusual that may be intended.
func (r *report) note(subject, finding string, advice ...string) {
	r.line("note", subject, finding)
	r.advise(advice)
}

func (r *report) fault(subject, finding string, fixes ...string) {
	r.faults++
	r.line("FAULT", subject, finding)
	r.advise(fixes)
}

func (r *report) advise(fixes []string) {
	for _, fix := range fixes {
		r.line("", "", "-> "+fix)
	}
}

// line keeps the later lines of a text under its first.
func (r *report) line(status, subject, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		r.say(fmt.Sprintf("%-5s  %-11s  %s", status, subject, line))
		status, subject = "", ""
	}
}

// say removes control characters, since paths and chip labels can hold any.
func (r *report) say(line string) { fmt.Fprintln(r.out, tty.Printable(line)) }

func (r *report) heading(line string) {
	r.say("")
	r.say(line)
}

func (r *report) verdict() error {
	if r.faults > 0 {
		return errors.New("the doctor found " + count(r.faults, "fault"))
	}
	r.say("No fault found.")
	return nil
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// shellWord makes a path safe to paste into a command.
func shellWord(path string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("/._-", r)
	}
	if !strings.ContainsFunc(path, special) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
