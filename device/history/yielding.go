package history

import (
	"iter"
	"runtime"
)

// Yielding iterates over a long list, and yields the processor every few entries.
// Go would let such a loop keep its core for 10 ms, which would delay the bell.
func Yielding[T any](list []T) iter.Seq[T] {
	const batch = 16
	return func(yield func(T) bool) {
		for i, item := range list {
			if i%batch == batch-1 {
				runtime.Gosched()
			}
			if !yield(item) {
				return
			}
		}
	}
}
