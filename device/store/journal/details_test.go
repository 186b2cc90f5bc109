package journal

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func detailsAfter(h Header, records ...Record) Details {
	r := newDetailsReader(h)
	for _, record := range records {
		r.add(record)
	}
	return r.Details
}

func noteRecord(note string) Record { return Record{Details: &Details{Note: Set(note)}} }

// An earlier release does not see details, so its labels repeat what it did not change.
func TestAnEarlierReleasesLabelChangesOnlyWhatDiffers(t *testing.T) {
	began := time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC)
	h, redated := Header{Date: began}, began.AddDate(0, 0, -1)
	detailsAfter(h, Record{Label: &Label{began, "Old"}}, noteRecord("New"), Record{Label: &Label{redated, "Old"}}).applyTo(&h)
	if h.Note != "New" || !h.Date.Equal(redated) {
		t.Errorf("the note is %q, and the date %v", h.Note, h.Date)
	}
}

func TestNotesAreJoinedOnce(t *testing.T) {
	for _, c := range []struct{ ours, theirs, want string }{
		{"a", "a,b", "b"},
		{"a,b", "a", "b"},
		{"a,b", "a,b,a", "a"},
		{"a", "a,", ""},
		{"a,b", "a,c", "b / c"},
		{"a,", "a,c", "c"},
		{"a,c", "b,c", "c"},
	} {
		records := func(notes string) (all []Record) {
			for note := range strings.SplitSeq(notes, ",") {
				all = append(all, noteRecord(note))
			}
			return all
		}
		ours, theirs := records(c.ours), detailsAfter(Header{}, records(c.theirs)...)
		changes := detailsAfter(Header{}, ours...).Join(theirs)
		joined := detailsAfter(Header{}, append(ours, Record{Details: &changes})...)
		if again := joined.Join(theirs); joined.Note.Value != c.want || again != (Details{}) {
			t.Errorf("%q and %q give %q, and then %+v; want %q", c.ours, c.theirs, joined.Note.Value, again, c.want)
		}
	}
}

func TestAJoinedNoteFitsItsRecord(t *testing.T) {
	if note := joinNotes(strings.Repeat("あ", 500), strings.Repeat("い", 500)); len(note) > MaxNote || !utf8.ValidString(note) || !strings.HasSuffix(note, "い…") {
		t.Errorf("the note has %d bytes: %q", len(note), note)
	}
}
