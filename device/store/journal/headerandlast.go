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
// The header has the latest set-up and label. Of the other lines it checks only
// that they are whole and in order. The header is returned even if one is damaged.
func (a Archive) HeaderAndLast(number int64) (header Header, last Record, err error) {
	err = a.reading(number, func(file io.ReadSeeker) error {
		r := newReader(file)
		_, err := r.readHeader(func(h Header) error { header = h; return nil })
		if err == nil {
			last, err = r.readLatest(&header)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
		return nil
	})
	return header, last, err
}

// readLatest decodes at most three lines, since decoding costs far more than checking.
func (r *reader) readLatest(header *Header) (Record, error) {
	var play, setup, label []byte
	for line, err := range r.soundLines {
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
	amended, setupErr := parseIfAny(setup)
	labelled, labelErr := parseIfAny(label)
	if amended.Setup != nil {
		header.Setup = amended.Setup
	}
	if labelled.Label != nil {
		header.Date, header.Note = labelled.Label.Date, labelled.Label.Note
	}
	return last, cmp.Or(playErr, setupErr, labelErr)
}

// soundLines gives each line up to the end or a torn last line, or else a fault.
func (r *reader) soundLines(yield func([]byte, error) bool) {
	for {
		line, err := r.next()
		if err == nil {
			err = checkLine(line, r.seen.records)
			if torn := err != nil && r.seen.unterminated && !json.Valid(line); torn {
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
