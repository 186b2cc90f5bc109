package journal

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
)

// firstWindow is how much of a file's end is read at first. Most results fit.
const firstWindow = 8 << 10

// Ends reads a game's header and its last move or result, if it has one, and
// nothing in between. The header is returned even if the end is damaged.
func (a Archive) Ends(number int64) (header Header, last Record, err error) {
	err = a.reading(number, func(file io.ReadSeeker) error {
		r := newReader(file)
		if _, err := r.readHeader(func(h Header) error { header = h; return nil }); err != nil {
			return fmt.Errorf("line %d: %w", r.line, err)
		}
		if last, err = lastPlay(file, r.good.size); err != nil {
			return fmt.Errorf("near the end: %w", err)
		}
		return nil
	})
	return header, last, err
}

// lastPlay finds the last move or result after the offset start.
func lastPlay(file io.ReadSeeker, start int64) (Record, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return Record{}, err
	}
	for window := int64(firstWindow); window <= 4*maxLine; window *= 4 {
		from := max(start, size-window)
		if _, err := file.Seek(from, io.SeekStart); err != nil {
			return Record{}, err
		}
		tail := make([]byte, max(size-from, 0))
		if _, err := io.ReadFull(file, tail); err != nil {
			return Record{}, err
		}
		if from > start {
			_, tail, _ = bytes.Cut(tail, []byte("\n")) // The window opens within a line.
		}
		if record, err := lastPlayIn(tail); err != nil || record.isPlay() || from == start {
			return record, err
		}
	}
	return Record{}, errTooLong
}

func lastPlayIn(lines []byte) (Record, error) {
	for unterminated := true; len(lines) > 0; unterminated = false {
		newline := bytes.LastIndexByte(lines, '\n')
		line := bytes.TrimSpace(lines[newline+1:])
		lines = lines[:max(newline, 0)]
		if !isSound(line) {
			if torn := unterminated && !json.Valid(line); torn || len(line) == 0 {
				continue
			}
			return Record{}, errChecksum
		}
		var record Record
		if err := json.Unmarshal(line, &record); err != nil {
			return Record{}, err
		}
		if record.isPlay() {
			return record, record.check()
		}
	}
	return Record{}, nil
}
