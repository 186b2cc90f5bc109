package lcd_test

import (
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/internal/panel/lcd"
	"souschef/hw"
)

// slowDisplay hands each frame to the test, and waits for its answer.
type slowDisplay struct {
	hw.Display
	shown   chan string
	answers chan error
}

func (d slowDisplay) Show(frame hw.Frame) error {
	d.shown <- frame.Rows[0]
	return <-d.answers
}

func TestPainterKeepsOnlyTheLatestFrameAndRetries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		display := slowDisplay{shown: make(chan string), answers: make(chan error)}
		painter := lcd.NewPainter(display, slog.New(slog.DiscardHandler))
		go painter.Run(t.Context())
		post := func(row string) { painter.Post(hw.Frame{Rows: []string{row}}) }

		post("first")
		<-display.shown
		post("missed")
		post("latest")
		display.answers <- nil
		if got := <-display.shown; got != "latest" {
			t.Errorf("after a hang it shows %q", got)
		}

		failed := time.Now()
		display.answers <- errors.New("no acknowledgement")
		if got := <-display.shown; got != "latest" || time.Since(failed) != time.Second {
			t.Errorf("%v after a failure it shows %q", time.Since(failed), got)
		}
		display.answers <- nil
	})
}
