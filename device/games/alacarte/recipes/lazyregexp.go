package recipes

import (
	"regexp"
	"sync"
)

// lazyRegexp compiles a pattern at its first use, since most runs of the daemon read
// and write no CSV and need not spend the memory.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
