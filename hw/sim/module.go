package sim

import (
	"fmt"
	"time"
)

// The datasheet's waits at the start of the reset sequence.
const (
	powerUpTime     = 40 * time.Millisecond
	firstWriteTime  = 4100 * time.Microsecond
	secondWriteTime = 100 * time.Microsecond
)

// maxViolations limits the list, so that a faulty driver cannot fill the memory.
const maxViolations = 100

// module emulates the HD44780 at the level of its pins: it gathers strobes into bytes,
// and checks their timing. Times count from the first power-up.
type module struct {
	chip *chip
	pins pins

	halfway    bool // the first nibble of a byte has arrived, in 4-bit mode
	highNibble byte

	writes     int // since power-up; only the first two are counted
	busyUntil  time.Duration
	tooEarly   bool // the strobe under way began while the chip was busy
	violations []string

	loseStrobeIn int // which strobe from now is lost, from 1, or 0 for none
	flashes      int
}

func newModule(p pins, now time.Duration) *module {
	return &module{chip: newChip(), pins: p, busyUntil: now + powerUpTime}
}

// drive sets all the pins at one instant.
func (m *module) drive(next pins, now time.Duration) {
	last := m.pins
	m.pins = next
	if (last.e || next.e) && (last.rs != next.rs || last.rw != next.rw) {
		m.recordViolation(now, "RS or RW moved during a strobe")
	}
	switch {
	case !last.e && next.e:
		m.tooEarly = !next.rw && now < m.busyUntil
		if m.tooEarly {
			m.recordViolation(now, fmt.Sprintf("a write came %v before the chip was ready", m.busyUntil-now))
		}
	case last.e && !next.e:
		if !last.rw && last.nibble != next.nibble {
			m.recordViolation(now, "the data moved as E fell")
		}
		lost := m.loseStrobeIn == 1
		m.loseStrobeIn = max(m.loseStrobeIn-1, 0)
		if !lost && !m.tooEarly { // a busy chip ignores the strobe
			m.latch(last, now)
		}
	}
}

func (m *module) latch(p pins, now time.Duration) {
	// D0 to D3 are not wired, and the chip pulls them up.
	b := p.nibble<<4 | 0x0F
	if m.chip.fourBit {
		if m.halfway = !m.halfway; m.halfway {
			m.highNibble = p.nibble
			return
		}
		b = m.highNibble<<4 | p.nibble
	}
	if p.rw {
		return
	}

	busy := quickInstruction
	if p.rs {
		m.chip.store(b)
	} else {
		if m.chip.blanks(b) {
			m.flashes++
		}
		busy = m.chip.execute(b)
	}
	if startUp := [...]time.Duration{firstWriteTime, secondWriteTime}; m.writes < len(startUp) {
		busy = max(busy, startUp[m.writes])
		m.writes++
	}
	m.busyUntil = now + busy
}

func (m *module) recordViolation(now time.Duration, what string) {
	if len(m.violations) < maxViolations {
		m.violations = append(m.violations, fmt.Sprintf("%v after power-up: %s", now, what))
	}
}
