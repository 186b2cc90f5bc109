package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"souschef/device/store/disk"
)

var errCutShort = errors.New("the last line was cut short")

// isCutShort reports whether the current line, which has failed its checks, is the beginning of
// the line that belongs there. A write that was interrupted leaves that, and nothing else.
func (r *reader) isCutShort(line []byte) bool {
	opening := appendOpening(nil, r.seen.records)
	if !r.seen.unterminated || !bytes.HasPrefix(line, opening) && !bytes.HasPrefix(opening, line) {
		return false
	}
	return !slices.ContainsFunc(line, func(b byte) bool { return b < ' ' }) && !json.Valid(line)
}

// unlessTorn returns a game's fault, or nil if that may be a write that was interrupted or is
// in progress. Only the latest game is appended to, so in any other a short line is damage.
func (a Archive) unlessTorn(number int64, fault error) error {
	if errors.Is(fault, errCutShort) {
		if latest, _ := a.folder.latest(); number == latest { // Without a listing, the fault stands.
			return nil
		}
	}
	return fault
}

// IsIntact reports whether each line of a game's file has the right checksum and number.
// It decodes only the header.
func IsIntact(file io.Reader) bool {
	r := newReader(file)
	_, err := r.readHeader(func(Header) error { return nil })
	if err == nil {
		for _, err = range r.checkedLines {
			continue // The last one has the error, if there is one.
		}
	}
	return err == nil
}

// DamagedCopies returns the names of the copies that were kept of damaged games, before
// those were shortened or replaced.
func (a Archive) DamagedCopies() ([]string, error) {
	names, err := a.folder.fs.List(a.folder.dir)
	names = slices.DeleteFunc(names, func(name string) bool {
		return !strings.Contains(name, extension+"."+disk.Damaged) || strings.HasSuffix(name, ".tmp")
	})
	slices.Sort(names)
	return names, ignoreMissing(err)
}
