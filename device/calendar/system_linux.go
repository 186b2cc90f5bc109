package calendar

import (
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// SystemClock reports what has set this machine's clock.
func SystemClock() ClockState {
	// A service with ProtectClock= may not call adjtimex even to read, so systemd-timesyncd's own mark counts too.
	_, markErr := os.Stat("/run/systemd/timesync/synchronized")
	if state, err := unix.Adjtimex(&unix.Timex{}); markErr == nil || err == nil && state != unix.TIME_ERROR {
		return Network
	}
	// A Pi 5 has this clock even with no battery, but it then starts in 1970. On a PC it may keep local time.
	content, _ := os.ReadFile("/sys/class/rtc/rtc0/since_epoch") // A missing file is no number.
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(content)), 10, 64)
	if kept := time.Unix(seconds, 0); err == nil && kept.After(earliest) && time.Since(kept).Abs() < 24*time.Hour {
		return Battery
	}
	return Unset
}
