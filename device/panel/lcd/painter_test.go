package lcd_test

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/panel/lcd"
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

// endlessHealer takes 10 ms a step, and is never done.
type endlessHealer struct{ slowDisplay }

func (endlessHealer) Heal() (bool, error) {
	time.Sleep(10 * time.Millisecond)
	return false, nil
}

func TestAFrameWaitsForOneStepOfHealingAtMost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		display := endlessHealer{slowDisplay{shown: make(chan string, 1), answers: make(chan error)}}
		close(display.answers)
		painter := lcd.NewPainter(display, slog.New(slog.DiscardHandler))
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		running.Go(func() { painter.Run(ctx) })
		defer running.Wait()
		defer stop()

		time.Sleep(5 * time.Second)
		for range 20 {
			time.Sleep(time.Millisecond)
			posted := time.Now()
			painter.Post(hw.Frame{Rows: []string{"pressed"}})
			<-display.shown
			if waited := time.Since(posted); waited == 0 || waited > 10*time.Millisecond {
				t.Fatalf("the frame waited %v, want the rest of one step", waited)
			}
		}
	})
}
