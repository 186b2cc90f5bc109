package journal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// HeaderAndLast reads a game's header and its last move or result, if it has one.
// The header has the latest set-up and label. The other lines are only checked for
// their checksums and order. The header is returned even if a later line is damaged.
func (a Archive) HeaderAndLast(number int64) (header Header, last Record, err error) {
	err = a.withFile(number, func(file io.ReadSeeker) error {
		r := newReader(file)
		_, err := r.readHeader(func(h Header) error { header = h; return nil })
		if err == nil {
			last, err = r.readLast(&header)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
		return nil
	})
	return header, last, err
}

// readLast returns the last move or result, and puts the last set-up and label in header.
// It decodes only those three lines, since decoding costs far more than a checksum.
func (r *reader) readLast(header *Header) (Record, error) {
	var play, setup, label []byte
	for line, err := range r.checkedLines {
		if err != nil {
			return Record{}, err
		}
		switch fields := r.body(); {
		case bytes.HasPrefix(fields, []byte(`"label":`)):
			label = append(label[:0], line...)
		case bytes.HasPrefix(fields, []byte(`"setup":`)):
			setup = append(setup[:0], line...)
		}
		if bytes.Contains(line, []byte(`"move":`)) || bytes.Contains(line, []byte(`"result":`)) {
			play = append(play[:0], line...)
		}
	}
	last, playErr := parseIfAny(play)
	corrected, setupErr := parseIfAny(setup)
	labelled, labelErr := parseIfAny(label)
	if corrected.Setup != nil {
		header.Setup = corrected.Setup
	}
	if labelled.Label != nil {
		header.Date, header.Note = labelled.Label.Date, labelled.Label.Note
	}
	return last, cmp.Or(playErr, setupErr, labelErr)
}

// checkedLines yields each line that passes [checkLine], and stops after the first error.
// An incomplete last line is skipped.
func (r *reader) checkedLines(yield func([]byte, error) bool) {
	for {
		line, err := r.next()
		if err == nil {
			err = checkLine(line, r.seen.records)
			if incomplete := err != nil && r.seen.unterminated && !json.Valid(line); incomplete {
				return
			}
		}
		if errors.Is(err, io.EOF) || !yield(line, err) || err != nil {
			return
		}
	}
}

func parseIfAny(line []byte) (record Record, err error) {
	if line != nil {
		record, _, err = parseRecord(line)
	}
	return record, err
}
