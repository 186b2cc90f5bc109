package history

import (
	"iter"
	"runtime"
)

// Yielding goes through a long history, and gives way every few games. Go would
// let such a loop keep its core for 10 ms, and a bell could wait behind it.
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
