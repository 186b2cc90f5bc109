package alacarte_test

import (
	"io"
	"testing"

	"souschef/device"
	"souschef/device/testkit/casetest"
)

// TestCases plays the cases through the device, because some of them use undo,
// which the rules do not implement.
func TestCases(t *testing.T) {
	casetest.Run(t, func(out io.Writer, file io.Reader) error {
		return device.Replay(out, file, device.ReplayOptions{Name: "case", JSON: true})
	})
}
