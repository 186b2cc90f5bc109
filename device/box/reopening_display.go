package box

import "souschef/hw"

// reopeningDisplay is an LCD that may be unplugged and plugged in again. While
// it is missing, each Show tries to open it and returns the error.
type reopeningDisplay struct {
	columns, rows int
	open          func() (*ownedDisplay, error)
	display       *ownedDisplay // nil while it is missing
}

var _ hw.Healer = (*reopeningDisplay)(nil)

func (s *reopeningDisplay) Size() (columns, rows int) { return s.columns, s.rows }

func (s *reopeningDisplay) Show(frame hw.Frame) error {
	if s.display != nil {
		if s.display.Show(frame) == nil {
			return nil
		}
		// The LCD may have come back at another address, so reopen it. If that fails, its error is more
		// useful than the one from Show.
		_ = s.display.port.Close()
	}
	var err error
	if s.display, err = s.open(); err != nil {
		return err
	}
	return s.display.Show(frame)
}

func (s *reopeningDisplay) Heal() (done bool, err error) {
	if s.display == nil {
		return true, nil
	}
	return s.display.Heal()
}

func (s *reopeningDisplay) Halt() error {
	display := s.display
	if s.display = nil; display == nil {
		return nil
	}
	return display.Halt()
}
