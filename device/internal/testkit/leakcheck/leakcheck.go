// Package leakcheck looks into the [synctest] bubble of a test.
package leakcheck

import (
	"regexp"
	"runtime"
	"testing/synctest"
)

// member matches the end of the first line of a goroutine's stack.
var member = regexp.MustCompile(`synctest bubble (\d+)\b`)

// Goroutines counts those of the caller's bubble, once they are all at rest.
// Unlike [runtime.NumGoroutine], it is not misled by other tests.
func Goroutines() (count int) {
	synctest.Wait()
	stacks := make([]byte, 64<<10)
	n := runtime.Stack(stacks, true)
	for ; n == len(stacks); n = runtime.Stack(stacks, true) {
		stacks = make([]byte, 4*n)
	}
	members := member.FindAllSubmatch(stacks[:n], -1)
	for _, m := range members {
		if string(m[1]) == string(members[0][1]) { // The caller comes first.
			count++
		}
	}
	return count
}
