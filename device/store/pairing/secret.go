package pairing

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"fmt"
	"time"
)

// showFor is how long one value of a secret is handed out.
const showFor = 5 * time.Minute

// secret is a random value that is replaced as it ages.
type secret struct {
	generate func() string
	// grace is how long a value still works after it was replaced on display,
	// for someone who read it at the last moment.
	grace             time.Duration
	current, previous issuedValue
}

type issuedValue struct {
	value string
	until time.Time
}

func newCode() secret { return secret{generate: sixDigits, grace: time.Minute} }

// An invitation is on a page that is not redrawn, so it is given longer.
func newInvitation() secret { return secret{generate: rand.Text, grace: showFor} }

func sixDigits() string {
	var random [8]byte
	rand.Read(random[:])
	return fmt.Sprintf("%06d", binary.BigEndian.Uint64(random[:])%1_000_000)
}

func (s *secret) show(now time.Time) (value string, until time.Time) {
	if !now.Before(s.current.until) {
		s.current, s.previous = issuedValue{s.generate(), now.Add(showFor)}, s.current
	}
	return s.current.value, s.current.until
}

func (s *secret) matches(guess string, now time.Time) (right bool) {
	for _, issued := range [...]issuedValue{s.current, s.previous} {
		same := subtle.ConstantTimeCompare([]byte(guess), []byte(issued.value)) == 1
		right = right || same && now.Before(issued.until.Add(s.grace))
	}
	return right
}
