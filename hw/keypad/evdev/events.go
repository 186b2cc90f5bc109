package evdev

import (
	"encoding/binary"
	"errors"
	"time"
)

// ErrGrabbed means that another program has exclusive access to a device.
var ErrGrabbed = errors.New("another program has it to itself")

// Reader reads the key events of a device. No other program receives them until Close.
type Reader interface {
	// Next returns the oldest queued event, even if the deadline has passed. If there is
	// none, it waits until the deadline and then fails with [os.ErrDeadlineExceeded]. The
	// zero time means no deadline. Once the device is unplugged, it fails with
	// [syscall.ENODEV].
	Next(deadline time.Time) (Event, error)
	// Close releases the device, and unblocks a waiting Next.
	Close() error
}

// Event is one thing that a device's keys did.
type Event struct {
	Action Action
	Code   Code
	// At is when it happened, which on a busy machine is well before it is read.
	At time.Time
}

// Action is what the keys did. The kernel's own repeats are left out.
type Action int

const (
	// Press is one key going down.
	Press Action = iota + 1
	// Release is one key coming up.
	Release
	// Reset says that every key now counts as up, although none was released: events were
	// lost, or the device is being removed.
	Reset
)

// From linux/input-event-codes.h.
const (
	typeSync = 0
	typeKey  = 1

	syncReport  = 0
	syncDropped = 3

	valueUp   = 0
	valueDown = 1
)

// decoder turns the kernel's records into events. Records come in reports, and
// count only once their report has ended.
type decoder struct {
	// wordSize is this program's word size in bytes, which may differ from the kernel's.
	wordSize int
	// boot is the time from which the kernel counts the timestamps of records.
	boot time.Time

	report, ready []Event
	// incomplete is set if the start of the report was lost.
	incomplete bool
}

// recordSize returns the size of struct input_event: two words of time, a type, a code
// and a value.
func (d *decoder) recordSize() int { return 2*d.wordSize + 8 }

func (d *decoder) word(raw []byte) uint64 {
	if d.wordSize == 4 {
		return uint64(binary.NativeEndian.Uint32(raw))
	}
	return binary.NativeEndian.Uint64(raw)
}

func (d *decoder) decode(record []byte) {
	seconds, microseconds := d.word(record), d.word(record[d.wordSize:])
	at := d.boot.Add(time.Duration(seconds)*time.Second + time.Duration(microseconds)*time.Microsecond)
	rest, order := record[2*d.wordSize:], binary.NativeEndian
	switch kind, code, value := order.Uint16(rest), order.Uint16(rest[2:]), order.Uint32(rest[4:]); {
	case kind == typeKey && value == valueDown:
		d.report = append(d.report, Event{Press, Code(code), at})
	case kind == typeKey && value == valueUp:
		d.report = append(d.report, Event{Release, Code(code), at})
	case kind == typeSync && code == syncDropped:
		d.incomplete = true
	case kind == typeSync && code == syncReport:
		// A value other than 0 marks a report that the kernel generated, as when it releases the
		// keys of a device that was unplugged.
		if d.incomplete || value != 0 && len(d.report) > 0 {
			d.report = []Event{{Action: Reset, At: at}}
		}
		d.ready, d.report, d.incomplete = append(d.ready, d.report...), nil, false
	}
}
