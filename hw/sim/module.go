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

// maxBreaches keeps a faulty driver from filling the memory.
const maxBreaches = 100

// module is the HD44780 as its pins see it: it gathers strobes into bytes, and
// checks their timing. Times count from the first power-up.
type module struct {
	chip *chip
	pins pins

	halfway    bool // through a byte, in 4-bit mode
	highNibble byte

	writes    int // since power-up, counted as far as it matters
	busyUntil time.Duration
	tooEarly  bool // the strobe under way began while the chip was busy
	breaches  []string

	loseStrobeIn int // 1 loses the next strobe, and 0 none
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
		m.breach(now, "RS or RW moved during a strobe")
	}
	switch {
	case !last.e && next.e:
		m.tooEarly = !next.rw && now < m.busyUntil
		if m.tooEarly {
			m.breach(now, fmt.Sprintf("a write came %v before the chip was ready", m.busyUntil-now))
		}
	case last.e && !next.e:
		if !last.rw && last.nibble != next.nibble {
			m.breach(now, "the data moved as E fell")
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

func (m *module) breach(now time.Duration, what string) {
	if len(m.breaches) < maxBreaches {
		m.breaches = append(m.breaches, fmt.Sprintf("%v after power-up: %s", now, what))
	}
}
