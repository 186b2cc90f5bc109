package acceptance

import (
	"runtime/debug"
	"testing"
)

func TestMain(m *testing.M) {
	// The tests start thousands of short-lived boxes on a small heap. Collecting
	// garbage less often saves about a quarter of their CPU time.
	debug.SetGCPercent(400)
	m.Run()
}
