package pairing

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"fmt"
	"time"
)

// rotationPeriod is how long one value of a secret is handed out.
const rotationPeriod = 5 * time.Minute

// secret is a random value that is replaced after each rotationPeriod.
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

// newInvitation returns a secret with a longer grace period than the code's, because the page
// that shows an invitation is not redrawn.
func newInvitation() secret { return secret{generate: rand.Text, grace: rotationPeriod} }

func sixDigits() string {
	var random [8]byte
	rand.Read(random[:])
	return fmt.Sprintf("%06d", binary.BigEndian.Uint64(random[:])%1_000_000)
}

// issue returns the value to hand out and when it expires. It generates a new one if the
// current one has expired.
func (s *secret) issue(now time.Time) (value string, until time.Time) {
	if !now.Before(s.current.until) {
		s.current, s.previous = issuedValue{s.generate(), now.Add(rotationPeriod)}, s.current
	}
	return s.current.value, s.current.until
}

func (s *secret) matches(guess string, now time.Time) (ok bool) {
	for _, issued := range [...]issuedValue{s.current, s.previous} {
		same := subtle.ConstantTimeCompare([]byte(guess), []byte(issued.value)) == 1
		ok = ok || same && now.Before(issued.until.Add(s.grace))
	}
	return ok
}
