package journal

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
)

// HeaderAndLast reads a game's header and its last move or result, if it has one.
// The header has the latest set-up, seats and details. The other lines are only checked for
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
	return header, last, a.unlessTorn(number, err)
}

// readLast returns the last move or result, and puts the last set-up and the details in header.
// It decodes only those lines, since decoding costs far more than a checksum.
func (r *reader) readLast(header *Header) (Record, error) {
	var play, setup, seated []byte
	details := newDetailsReader(*header)
	var fault error
	for line, err := range r.checkedLines {
		if fault = err; fault != nil {
			break
		}
		switch fields := r.body(); {
		case bytes.HasPrefix(fields, []byte(`"details":`)), bytes.HasPrefix(fields, []byte(`"label":`)):
			record, _, err := parseRecord(line)
			if err != nil {
				return Record{}, err
			}
			details.add(record)
		case bytes.HasPrefix(fields, []byte(`"setup":`)):
			if setup = append(setup[:0], line...); bytes.Contains(line, []byte(`,"seats":`)) {
				seated = append(seated[:0], line...)
			}
		}
		if bytes.Contains(line, []byte(`"move":`)) || bytes.Contains(line, []byte(`"result":`)) {
			play = append(play[:0], line...)
		}
	}
	last, playErr := parseIfAny(play)
	corrected, setupErr := parseIfAny(setup)
	if corrected.Setup != nil {
		header.Setup = corrected.Setup
	}
	reseated, seatsErr := parseIfAny(seated)
	if reseated.Seats != nil {
		header.Seats = reseated.Seats
	}
	details.applyTo(header)
	return last, cmp.Or(playErr, setupErr, seatsErr, fault)
}

// checkedLines yields each line that passes [checkLine], and stops after the first error.
func (r *reader) checkedLines(yield func([]byte, error) bool) {
	for {
		line, err := r.next()
		if err == nil {
			if err = checkLine(line, r.seen.records); err != nil && r.isCutShort(line) {
				err = errCutShort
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
