package disk_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/store/disk"
)

var errFull = errors.New("full")

// steppedSaver returns a Saver whose passes each wait for their result on the returned channel.
func steppedSaver(t *testing.T) (*disk.Saver, chan<- error) {
	t.Helper()
	results := make(chan error)
	s := disk.NewSaver(func() error { return <-results }, quiet)
	t.Cleanup(func() {
		close(results)
		must(t, s.Close())
	})
	return s, results
}

func TestRequestsDuringAPassShareTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, results := steppedSaver(t)
		first := s.Request()
		synctest.Wait()
		second, third := s.Request(), s.Request()

		results <- nil
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		if !first.Wait(ctx) || second.Wait(ctx) {
			t.Error("a pass must answer just those who asked before it began")
		}

		results <- nil
		synctest.Wait()
		if !second.Wait(ctx) || !third.Wait(ctx) {
			t.Error("the next pass must answer the rest, even to a context that has ended")
		}
	})
}

func TestFailureIsAnsweredAtOnceAndRetried(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, results := steppedSaver(t)
		start := time.Now()
		before := s.Request()
		synctest.Wait()
		during := s.Request()

		results <- errFull
		<-s.Changed()
		if before.Wait(t.Context()) || during.Wait(t.Context()) || s.Request().Wait(t.Context()) || s.Saving() {
			t.Error("a failed pass passed for saved")
		}

		results <- errFull
		results <- nil
		<-s.Changed()
		if took := time.Since(start); !s.Saving() || took != 2*disk.RetryInterval {
			t.Errorf("saving = %t after %v, want true after two intervals", s.Saving(), took)
		}
	})
}

func TestRequestDuringTheLastRetryGetsItsOwnPass(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, results := steppedSaver(t)
		s.Request()
		results <- errFull
		time.Sleep(disk.RetryInterval)
		synctest.Wait()

		s.Request()
		results <- nil
		synctest.Wait()
		select {
		case results <- nil:
		default:
			t.Error("the change was left unsaved")
		}
	})
}

func TestCloseMakesALastPass(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := disk.NewSaver(func() error { return errFull }, quiet)
		if err := s.Close(); !errors.Is(err, errFull) {
			t.Errorf("Close() = %v, want the pass's error", err)
		}
	})
}

func TestClosedSaverSavesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := disk.NewSaver(func() error { return nil }, quiet)
		must(t, s.Close())
		if s.Request().Wait(t.Context()) {
			t.Error("a closed Saver gave a good receipt")
		}
	})
}
