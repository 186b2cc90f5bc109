package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// HeaderAndLast reads a game's header and its last move or result, if it has one. Of the
// lines in between it checks only that they are whole and in order. The header
// is returned even if a later line is damaged.
func (a Archive) HeaderAndLast(number int64) (header Header, last Record, err error) {
	err = a.reading(number, func(file io.ReadSeeker) error {
		r := newReader(file)
		_, err := r.readHeader(func(h Header) error { header = h; return nil })
		if err == nil {
			last, err = r.lastPlay()
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
		return nil
	})
	return header, last, err
}

// lastPlay decodes only one line, since decoding costs far more than checking.
func (r *reader) lastPlay() (record Record, err error) {
	var last []byte
	for {
		line, err := r.next()
		if err == nil {
			err = checkLine(line, r.seen.records)
			if torn := err != nil && r.seen.unterminated && !json.Valid(line); torn {
				break
			}
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return Record{}, err
		}
		if bytes.Contains(line, []byte(`"move":`)) || bytes.Contains(line, []byte(`"result":`)) {
			last = append(last[:0], line...)
		}
	}
	if last == nil {
		return Record{}, nil
	}
	record, _, err = parseRecord(last)
	return record, err
}
