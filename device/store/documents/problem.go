package documents

import "fmt"

// A Fault is the reason that a document's file could not be used.
type Fault string

// A document whose file has a fault is loaded with its defaults.
const (
	// Damaged is a file that cannot be decoded. It is copied, and then replaced.
	Damaged Fault = "damaged"
	// Newer is a file from a later release. It is never overwritten.
	Newer Fault = "newer format"
	// Unreadable is a file that could not be read from the SD card. It is never overwritten.
	Unreadable Fault = "unreadable"
)

// A Problem is a fault of one file.
type Problem struct {
	Path  string
	Fault Fault
	Err   error
}

// damaged reports whether the file must be copied and replaced. p may be nil.
func (p *Problem) damaged() bool { return p != nil && p.Fault == Damaged }

// readOnly reports whether the file may be valid, and so must not be replaced. p may be nil.
func (p *Problem) readOnly() bool { return p != nil && p.Fault != Damaged }

func (p *Problem) asError() error {
	return fmt.Errorf("cannot use %s (%s): %w", p.Path, p.Fault, p.Err)
}
