package game

// EventMatcher is [Rules] that can tell when two people have entered one event, so
// that the second can be asked before it counts twice.
type EventMatcher interface {
	// SameEvent reports whether two well-formed moves most likely record one event,
	// given that different people entered them at nearly the same time.
	SameEvent(earlier, later Object) bool
}
