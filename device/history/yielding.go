package history

import (
	"iter"
	"runtime"
)

// Yielding iterates over a long list, and yields the processor every few entries.
// Go would let such a loop keep its core for 10 ms, which would delay the bell.
func Yielding[T any](games []T) iter.Seq[T] {
	const atOnce = 16
	return func(yield func(T) bool) {
		for i, g := range games {
			if i%atOnce == atOnce-1 {
				runtime.Gosched()
			}
			if !yield(g) {
				return
			}
		}
	}
}
