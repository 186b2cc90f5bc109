package box

import "souschef/hw"

// socket is the place of an LCD that may come and go. While it is empty each
// Show looks for one, and fails with the board's fault and its cure.
type socket struct {
	columns, rows int
	open          func() (*ownedDisplay, error)
	display       *ownedDisplay // nil while it is empty
}

var _ hw.Healer = (*socket)(nil)

func (s *socket) Size() (columns, rows int) { return s.columns, s.rows }

func (s *socket) Show(frame hw.Frame) error {
	if s.display != nil {
		if s.display.Show(frame) == nil {
			return nil
		}
		// It may be back at another address. If not, opening it tells why,
		// which an error from a bus that is given up does not.
		_ = s.display.port.Close()
	}
	var err error
	if s.display, err = s.open(); err != nil {
		return err
	}
	return s.display.Show(frame)
}

func (s *socket) Heal() (done bool, err error) {
	if s.display == nil {
		return true, nil
	}
	return s.display.Heal()
}

func (s *socket) Halt() error {
	display := s.display
	if s.display = nil; display == nil {
		return nil
	}
	return display.Halt()
}
