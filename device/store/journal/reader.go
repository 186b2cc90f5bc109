package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

const byteOrderMark = "\uFEFF"

// An extent is the first part of a file, up to the end of a line.
type extent struct {
	size         int64
	records      int  // including the header
	unterminated bool // the last line lacks its newline
}

// A reader streams a game's file, one line in memory at a time.
type reader struct {
	lines *bufio.Scanner
	line  int    // the number of the current line, as an editor counts
	seen  extent // up to and including the current line
	good  extent // up to the first fault
}

func newReader(src io.Reader) *reader {
	r := &reader{lines: bufio.NewScanner(src)}
	r.lines.Buffer(nil, maxLine)
	r.lines.Split(splitAfterNewline)
	return r
}

// read passes the header and the records of src to the callbacks, up to the
// first fault. It also returns the extent of the good part.
func read(src io.Reader, begin func(Header) error, each func(Record) error) (Resumed, extent) {
	r := newReader(src)
	found := r.readAll(begin, each)
	return found, r.good
}

func (r *reader) readAll(begin func(Header) error, each func(Record) error) Resumed {
	status, err := r.readHeader(begin)
	if err == nil {
		status, err = r.readRecords(each)
	}
	if err != nil {
		return Resumed{Status: status, Line: r.line, Err: err}
	}
	return Resumed{Status: status}
}

// body returns the fields of the current line, which must have passed its checksum.
// They are valid until the next line is read.
func (r *reader) body() body {
	_, fields, _ := bytes.Cut(bytes.TrimSpace(r.lines.Bytes()), []byte(","))
	return fields[:max(len(fields)-checksumSize, 0)]
}

func (r *reader) readHeader(begin func(Header) error) (Status, error) {
	line, err := r.next()
	if errors.Is(err, io.EOF) {
		return Unreadable, errors.New("the file is empty")
	}
	if err != nil {
		return Unreadable, err
	}

	header, err := decodeHeader(line)
	if err != nil {
		// A newer format may change everything else, including the checksum.
		var version struct {
			Format int `json:"format"`
		}
		if json.Unmarshal(line, &version) == nil && version.Format > format {
			return Newer, fmt.Errorf("the file has format %d, and this souschef reads up to %d", version.Format, format)
		}
		return Unreadable, err
	}
	if err := begin(header); err != nil {
		return Refused, err
	}
	r.good = r.seen
	return Intact, nil
}

func (r *reader) readRecords(each func(Record) error) (Status, error) {
	for {
		line, err := r.next()
		switch {
		case errors.Is(err, io.EOF):
			r.good = r.seen
			return Intact, nil
		case errors.Is(err, errTooLong):
			return Damaged, err
		case err != nil:
			return Unreadable, err
		}

		record, known, err := decodeRecord(line, r.seen.records)
		switch {
		case err != nil && r.isCutShort(line):
			return Trimmed, errCutShort
		case err != nil:
			return Damaged, err
		case known:
			if err := each(record); err != nil {
				return Refused, err
			}
		}
		r.good = r.seen
	}
}

// next returns the next line that is not blank, or io.EOF. It strips the spaces
// and the byte-order mark that an editor may have added.
func (r *reader) next() ([]byte, error) {
	for {
		r.line++
		more := r.lines.Scan()
		// A failed read also yields the part of a line that came before it,
		// which must not be mistaken for an incomplete last line.
		switch err := r.lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			return nil, errTooLong
		case err != nil:
			return nil, err
		case !more:
			return nil, io.EOF
		}

		line := r.lines.Bytes()
		r.seen.size += int64(len(line))
		r.seen.unterminated = !bytes.HasSuffix(line, []byte("\n"))
		if r.line == 1 {
			line = bytes.TrimPrefix(line, []byte(byteOrderMark))
		}
		if line = bytes.TrimSpace(line); len(line) > 0 {
			r.seen.records++
			return line, nil
		}
	}
}

// splitAfterNewline is like [bufio.ScanLines], but keeps the line endings.
func splitAfterNewline(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexByte(data, '\n'); i >= 0 {
		return i + 1, data[:i+1], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
