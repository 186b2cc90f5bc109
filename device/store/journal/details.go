package journal

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"time"
)

// MaxNote is the most bytes that a game's note may have.
const MaxNote = 2000

// maxVersions is how many of a detail's versions are remembered.
const maxVersions = 64

// noteSeparator stands between the notes of two boxes.
const noteSeparator = " / "

// Details are facts about a game that play does not depend on. In a record, those that
// are nil stay as they were.
type Details struct {
	// Began replaces the header's date, if the box learns the date after the game began.
	Began *Detail[time.Time] `json:"began,omitempty"`
	// Date is the players' own, and takes precedence over Began. It is zero if they cleared it.
	Date *Detail[time.Time] `json:"date,omitempty"`
	Note *Detail[string]    `json:"note,omitempty"`
	// ExtraS is added to the seconds played, and may be negative.
	ExtraS *Detail[int64] `json:"extra_s,omitempty"`
}

// A Detail is one of a game's [Details].
type Detail[T any] struct {
	Value T `json:"value"`
	// Versions identify the values that this one replaces, and last itself. They show
	// whether another copy of the game has a newer value, an older one or an unrelated one.
	// Only [Details.Join] stores them; otherwise they follow from the earlier records.
	Versions []uint32 `json:"versions,omitempty"`
}

// Set returns a detail for a record.
func Set[T any](value T) *Detail[T] { return &Detail[T]{Value: value} }

// A Label is how earlier releases stored a change of date or note: it holds both. It is only read.
type Label struct {
	Date time.Time `json:"date,omitzero"`
	Note string    `json:"note,omitempty"`
}

func (d *Detail[T]) or(fallback T) T {
	if d == nil {
		return fallback
	}
	return d.Value
}

func (d *Detail[T]) versions() []uint32 {
	if d == nil {
		return nil
	}
	return d.Versions
}

// after returns the detail that results from a record's change, which may be nil.
func (d *Detail[T]) after(change *Detail[T]) *Detail[T] {
	if change == nil || len(change.Versions) > 0 {
		return cmp.Or(change, d)
	}
	return newVersion(change.Value, d.versions())
}

func newVersion[T any](value T, replaced []uint32) *Detail[T] {
	replaced = latest(replaced, maxVersions-1)
	encoded, _ := newBody(Detail[T]{value, replaced}) // A value that was read from a line can be encoded.
	return &Detail[T]{value, append(slices.Clip(replaced), crc32.ChecksumIEEE(encoded))}
}

func latest(versions []uint32, n int) []uint32 { return versions[max(len(versions)-n, 0):] }

// covers reports whether d is other, or has replaced it.
func (d *Detail[T]) covers(other *Detail[T]) bool {
	return other == nil || slices.Contains(d.versions(), other.Versions[len(other.Versions)-1])
}

// join returns the change that d needs to take in another copy's detail, or nil. It
// calls combine if each was changed without knowledge of the other.
func (d *Detail[T]) join(other *Detail[T], combine func(own, other T) T) *Detail[T] {
	switch {
	case d.covers(other):
		return nil
	case other.covers(d):
		return other
	}
	const half = maxVersions/2 - 1
	return newVersion(combine(d.Value, other.Value), slices.Concat(latest(d.Versions, half), latest(other.Versions, half)))
}

// Join returns the changes that d needs to take in the details of another copy of the game.
// They are zero if there are none. Of two unrelated notes both are kept, and of two unrelated dates or lengths d's own.
func (d Details) Join(other Details) Details {
	knownDate := func(own, other time.Time) time.Time {
		if own.IsZero() {
			return other
		}
		return own
	}
	return Details{
		Began:  d.Began.join(other.Began, knownDate),
		Date:   d.Date.join(other.Date, knownDate),
		Note:   d.Note.join(other.Note, joinNotes),
		ExtraS: d.ExtraS.join(other.ExtraS, func(own, _ int64) int64 { return own }),
	}
}

func joinNotes(own, other string) string {
	parts := strings.Split(own, noteSeparator)
	for part := range strings.SplitSeq(other, noteSeparator) {
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	joined := strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), noteSeparator)
	if len(joined) > MaxNote {
		const ellipsis = "…"
		return strings.ToValidUTF8(joined[:MaxNote-len(ellipsis)], "") + ellipsis
	}
	return joined
}

func (d Details) check() error {
	switch {
	case len(d.Note.or("")) > MaxNote:
		return errLongNote
	case max(len(d.Began.versions()), len(d.Date.versions()), len(d.Note.versions()), len(d.ExtraS.versions())) > maxVersions:
		return fmt.Errorf("a detail has more than %d versions", maxVersions)
	}
	return nil
}

var errLongNote = fmt.Errorf("the note is longer than %d bytes", MaxNote)

// A detailsReader works out a game's details from its records.
type detailsReader struct {
	Details
	// label is the last that was read, and at first the header's date.
	label Label
}

func newDetailsReader(h Header) *detailsReader { return &detailsReader{label: Label{Date: h.Date}} }

func (r *detailsReader) add(record Record) {
	var change Details
	switch label := record.Label; {
	case record.Details != nil:
		change = *record.Details
	case label != nil:
		if !label.Date.Equal(r.label.Date) {
			change.Date = Set(label.Date)
		}
		if label.Note != r.label.Note {
			change.Note = Set(label.Note)
		}
		r.label = *label
	}
	r.Details = Details{r.Began.after(change.Began), r.Date.after(change.Date), r.Note.after(change.Note), r.ExtraS.after(change.ExtraS)}
}

// applyTo puts the details in the game's header.
func (d Details) applyTo(h *Header) {
	h.Date, h.Note, h.ExtraS = d.Date.or(d.Began.or(h.Date)), d.Note.or(""), d.ExtraS.or(0)
}

// WithDetails returns c's file with the details of another copy joined in. A faulty
// file stays as it is, since nothing after its fault is read.
func (c Copy) WithDetails(content io.Reader, other Details) io.Reader {
	changes := c.Details.Join(other)
	b, err := Record{Details: &changes}.encode()
	if changes == (Details{}) || c.Faulty || err != nil {
		return content
	}
	var line []byte
	if c.good.unterminated {
		line = []byte("\n")
	}
	return io.MultiReader(io.LimitReader(content, c.good.size), bytes.NewReader(appendLine(line, c.good.records+1, b)))
}
