// Package leakcheck counts goroutines, for tests that look for leaked ones.
package leakcheck

import (
	"regexp"
	"runtime"
	"testing/synctest"
)

// bubbleID matches the bubble's number in the first line of a goroutine's stack.
var bubbleID = regexp.MustCompile(`synctest bubble (\d+)\b`)

// Goroutines counts the goroutines in the caller's [synctest] bubble, once all are blocked.
// Unlike [runtime.NumGoroutine], it ignores those of other tests.
func Goroutines() (count int) {
	synctest.Wait()
	stacks := make([]byte, 64<<10)
	n := runtime.Stack(stacks, true)
	for ; n == len(stacks); n = runtime.Stack(stacks, true) {
		stacks = make([]byte, 4*n)
	}
	members := bubbleID.FindAllSubmatch(stacks[:n], -1)
	for _, m := range members {
		if string(m[1]) == string(members[0][1]) { // The caller comes first.
			count++
		}
	}
	return count
}
