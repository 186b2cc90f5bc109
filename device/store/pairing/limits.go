package pairing

import (
	"fmt"
	"maps"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// Wrong codes are allowed in a burst, and then at intervals. The limit for one client is well
// below the overall limit, so that it cannot use up the others' tries.
const (
	clientBurst, clientInterval   = 5, 30 * time.Second
	overallBurst, overallInterval = 20, 5 * time.Second
)

// TooManyTriesError says that a code was not checked, because of too many wrong ones.
type TooManyTriesError struct {
	// Wait is how long until the next try is allowed.
	Wait time.Duration
}

func (e *TooManyTriesError) Error() string {
	return fmt.Sprintf("too many wrong codes; try again in %v", e.Wait)
}

// limits rate-limits wrong codes, for each client and overall.
type limits struct {
	overall *rate.Limiter
	// clients stays small: the overall limit bounds how fast it grows, and clients
	// whose allowance has refilled are dropped.
	clients map[netip.Addr]*rate.Limiter
}

func newLimits() limits {
	return limits{rate.NewLimiter(rate.Every(overallInterval), overallBurst), map[netip.Addr]*rate.Limiter{}}
}

// wait returns how long a client must wait for its next try.
func (l limits) wait(client netip.Addr, now time.Time) time.Duration {
	wait := untilToken(l.overall, now)
	if limiter := l.clients[client]; limiter != nil {
		wait = max(wait, untilToken(limiter, now))
	}
	return wait
}

func (l limits) recordWrongCode(client netip.Addr, now time.Time) {
	maps.DeleteFunc(l.clients, func(_ netip.Addr, limiter *rate.Limiter) bool { return limiter.TokensAt(now) >= clientBurst })
	if l.clients[client] == nil {
		l.clients[client] = rate.NewLimiter(rate.Every(clientInterval), clientBurst)
	}
	l.clients[client].ReserveN(now, 1)
	l.overall.ReserveN(now, 1)
}

func untilToken(limiter *rate.Limiter, now time.Time) time.Duration {
	seconds := max(1-limiter.TokensAt(now), 0) / float64(limiter.Limit())
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond)
}
