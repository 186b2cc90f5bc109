package journal

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"souschef/device/store/disk"
	"souschef/game/jsonlimit"
)

// A Seat says who sits in one seat of a game. It has all that is needed to put
// that person back on a roster that was lost.
type Seat struct {
	// ID is empty for a seat that nobody gave a name.
	ID string `json:"id,omitempty"`
	// Name is the person's name at the time, and Renames is how often they had changed it.
	Name    string `json:"name"`
	Renames int    `json:"renames,omitempty"`
	// As is the name in the set-up, if that is not Name.
	As string `json:"as,omitempty"`
}

// Typed returns the name that the set-up has for the seat.
func (s Seat) Typed() string { return cmp.Or(s.As, s.Name) }

// Seats go with a set-up, in the order of its players. Earlier releases ignore
// them, and store a set-up without any.
type Seats []Seat

// seatLimits leave room for 32 seats.
var seatLimits = jsonlimit.Limits{Bytes: 32 << 10, Values: 400}

// maxReseated is how many of a game's set-ups [WithSeats] looks at, which bounds the growth of its file.
const maxReseated = 200

// UnmarshalJSON checks the size of the seats before it decodes them.
func (s *Seats) UnmarshalJSON(data []byte) error {
	if err := seatLimits.Check(data); err != nil {
		return fmt.Errorf("seats: %w", err)
	}
	if err := json.Unmarshal(data, (*[]Seat)(s)); err != nil {
		return err
	}
	if slices.ContainsFunc(*s, func(seat Seat) bool { return len(seat.ID) > maxName }) {
		return fmt.Errorf("a player's ID is longer than %d bytes", maxName)
	}
	return nil
}

// A Seater returns the seats for the names of a set-up in a game. It is given the seats
// that are stored with that set-up, or else the latest before it, if any.
type Seater func(uid string, names []string, stored Seats) Seats

// WithSeats returns a game's file in which every set-up has the seats that seat returns.
// All else stays as it is, as does any line that cannot be read.
func WithSeats(content io.Reader, seat Seater) io.Reader {
	return &reseater{lines: bufio.NewReaderSize(content, 4<<10), seat: seat}
}

// SeatsIn calls seat with each set-up in a game's file.
func SeatsIn(content io.Reader, seat Seater) error {
	_, err := io.Copy(io.Discard, WithSeats(content, seat))
	return err
}

// A reseater is the reader that [WithSeats] returns.
type reseater struct {
	lines *bufio.Reader
	seat  Seater
	// header is nil until the header has been read.
	header *Header
	latest Seats
	setups int
	line   bytes.Buffer
	err    error
}

func (r *reseater) Read(p []byte) (int, error) {
	if r.line.Len() == 0 && r.err == nil {
		r.nextLine()
	}
	if r.line.Len() == 0 {
		return 0, r.err
	}
	return r.line.Read(p)
}

// nextLine fills r.line. A line that is too long to be valid comes in parts.
func (r *reseater) nextLine() {
	for full := true; full && r.line.Len() <= maxLine; {
		part, err := r.lines.ReadSlice('\n')
		r.line.Write(part)
		if full = errors.Is(err, bufio.ErrBufferFull); !full {
			r.err = err
		}
	}
	line := bytes.TrimSpace(bytes.TrimPrefix(r.line.Bytes(), []byte(byteOrderMark)))
	if setup, own := r.setupIn(line); setup != nil && r.setups < maxReseated {
		r.setups++
		if seats := r.seatsFor(setup, own); !slices.Equal(seats, own) {
			r.err = cmp.Or(r.replaceSeats(line, seats), r.err)
		}
	}
}

// setupIn returns the set-up that a line has, if any, and its seats.
func (r *reseater) setupIn(line []byte) (json.RawMessage, Seats) {
	if r.header == nil {
		header, err := decodeHeader(line)
		if err != nil {
			return nil, nil
		}
		r.header = &header
		return header.Setup, header.Seats
	}
	if _, fields, _ := bytes.Cut(line, []byte(",")); !bytes.HasPrefix(fields, []byte(`"setup":`)) || !checksumOK(line) {
		return nil, nil
	}
	record, _, _ := parseRecord(line) // A faulty line has no set-up.
	return record.Setup, record.Seats
}

func (r *reseater) seatsFor(setup json.RawMessage, own Seats) Seats {
	var named struct {
		Players []string `json:"players"`
	}
	if json.Unmarshal(setup, &named) != nil {
		return own
	}
	if own != nil {
		r.latest = own
	}
	seats := r.seat(r.header.UID, named.Players, r.latest)
	// Seats that could not be read back would turn the game into a damaged one.
	if encoded, err := json.Marshal(seats); err != nil || seatLimits.Check(encoded) != nil {
		return own
	}
	return seats
}

// replaceSeats puts line in r.line, with other seats and a new checksum.
func (r *reseater) replaceSeats(line []byte, seats Seats) error {
	var stored struct {
		Seats json.RawMessage `json:"seats"`
	}
	field, err := newBody(map[string]Seats{"seats": seats})
	if err := cmp.Or(err, json.Unmarshal(line, &stored)); err != nil {
		return err
	}
	covered := line[:len(line)-checksumSize]
	if stored.Seats != nil {
		covered = bytes.Replace(covered, append([]byte(`,"seats":`), stored.Seats...), nil, 1)
	}
	covered = slices.Concat(covered, []byte(","), field)
	r.line.Reset()
	r.line.Write(append(appendChecksum(covered, covered), '\n'))
	return nil
}

// Reseat replaces a stored game's file with the result of [WithSeats]. After a power
// cut the file is as it was, or complete. It leaves the game in play alone.
func (s *Store) Reseat(number int64, seat Seater) error {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	fsys, path := s.folder.fs, s.folder.path(number)
	if slices.ContainsFunc(s.inMemory(), func(g *game) bool { return g.file.path == path }) {
		return nil
	}
	file, err := fsys.Open(path)
	if err != nil {
		return ignoreMissing(err)
	}
	// It is closed before it is replaced, as Windows demands.
	content := bytes.NewBuffer(make([]byte, 0, capacityFor(file)+bytes.MinRead))
	_, err = content.ReadFrom(WithSeats(file, seat))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return disk.Replace(fsys, path, content)
}
