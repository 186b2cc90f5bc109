//go:build !linux

package calendar

// SystemClock reports what has set this machine's clock. Other systems run only on machines that have a battery clock.
func SystemClock() ClockState { return Battery }
