package table_test

import (
	"testing"
	"time"
	"unsafe"

	"souschef/device/testkit/disktest"
)

// This test runs in real time, since virtual time has no monotonic readings.
// It never waits, and compares only readings of one instant.
func TestAChangeOfDateChangesNoTimeLeft(t *testing.T) {
	r := boot(t, disktest.New(), games)
	r.begin(twoPlayers)
	clock := r.play("start").Clock
	now := time.Now().Add(time.Minute)
	for _, jump := range []time.Duration{-5 * time.Hour, 5 * time.Hour} {
		jumped := withDateMoved(t, now, jump)
		wantEqual(t, "time left", clock.Left(jumped), clock.Left(now))
		wantEqual(t, "time to the bell", clock.When(round).Sub(jumped), clock.When(round).Sub(now))
	}
}

// withDateMoved returns what time.Now would return after someone set the date: another wall
// reading with the same monotonic one. Package time has no way to make such a value, so this
// relies on its layout, and checks the result.
func withDateMoved(t *testing.T, now time.Time, jump time.Duration) time.Time {
	t.Helper()
	const nanosecondBits = 30
	jumped := now
	*(*int64)(unsafe.Pointer(&jumped)) += int64(jump/time.Second) << nanosecondBits
	if jumped.Sub(now) != 0 || jumped.Round(0).Sub(now.Round(0)) != jump {
		t.Fatalf("the layout of time.Time has changed: moving %v by %v returned %v", now, jump, jumped)
	}
	return jumped
}
