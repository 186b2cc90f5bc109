package pairing

import (
	"fmt"
	"maps"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// Wrong codes are allowed in a burst, and then at intervals. One client's share
// is well below the whole, so that it cannot use up the others' tries.
const (
	clientBurst, clientEvery   = 5, 30 * time.Second
	overallBurst, overallEvery = 20, 5 * time.Second
)

// TooManyTriesError says that a code was not checked, because of too many wrong ones.
type TooManyTriesError struct {
	// Wait is how long until the next try is allowed.
	Wait time.Duration
}

func (e *TooManyTriesError) Error() string {
	return fmt.Sprintf("too many wrong codes; try again in %v", e.Wait)
}

// limits count wrong codes.
type limits struct {
	overall *rate.Limiter
	// clients stays small: the overall limit bounds how fast it grows, and clients
	// whose allowance has refilled are dropped.
	clients map[netip.Addr]*rate.Limiter
}

func newLimits() limits {
	return limits{rate.NewLimiter(rate.Every(overallEvery), overallBurst), map[netip.Addr]*rate.Limiter{}}
}

// wait tells how long a client must wait for its next try.
func (l limits) wait(client netip.Addr, now time.Time) time.Duration {
	wait := untilToken(l.overall, now)
	if own := l.clients[client]; own != nil {
		wait = max(wait, untilToken(own, now))
	}
	return wait
}

func (l limits) charge(client netip.Addr, now time.Time) {
	maps.DeleteFunc(l.clients, func(_ netip.Addr, own *rate.Limiter) bool { return own.TokensAt(now) >= clientBurst })
	if l.clients[client] == nil {
		l.clients[client] = rate.NewLimiter(rate.Every(clientEvery), clientBurst)
	}
	l.clients[client].ReserveN(now, 1)
	l.overall.ReserveN(now, 1)
}

func untilToken(limiter *rate.Limiter, now time.Time) time.Duration {
	seconds := max(1-limiter.TokensAt(now), 0) / float64(limiter.Limit())
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)
}
