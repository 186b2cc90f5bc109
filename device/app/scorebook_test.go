package app_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
)

func TestResume(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fsys := disktest.New()
		r := boot(t, fsys)
		old := r.play(begunRush)
		time.Sleep(30500 * time.Millisecond)
		later := r.play(wonRush)
		before := r.table.Snapshot().Revision

		must(t, r.Scorebook.Resume(t.Context(), old))
		must(t, r.Scorebook.Resume(t.Context(), old))
		s := r.table.Snapshot()
		if s.ID != old.ID || s.Began <= before || s.Clock.Running || s.Clock.Elapsed != 30*time.Second {
			t.Errorf("game %s is in play since revision %d, with clock %+v", s.ID, s.Began, s.Clock)
		}
		same(t, "order", r.ids(), []string{old.ID, later.ID})
		same(t, "resuming a finished game", refusaltest.Code(r.Scorebook.Resume(t.Context(), later)), app.Finished)
		same(t, "deleting the game in play", refusaltest.Code(r.Scorebook.Delete(t.Context(), old)), app.InPlay)

		again := boot(t, fsys.Reboot(t, disktest.Drop)).table.Snapshot()
		same(t, "after a restart", []any{again.ID, again.Revision, again.Began, again.View}, []any{s.ID, s.Revision, s.Began, s.View})
	})
}

func TestResumeOutlivesAPowerCutAtAnyStep(t *testing.T) {
	for steps, done := 0, false; !done && !t.Failed(); steps++ {
		synctest.Test(t, func(t *testing.T) {
			fsys := disktest.New()
			r := boot(t, fsys)
			old, later := r.play(begunRush), r.play(wonRush)
			before := r.table.Snapshot().Revision
			synctest.Wait()
			fsys.CutPowerAfter(steps)
			must(t, r.Scorebook.Resume(t.Context(), old))
			synctest.Wait()
			done = r.table.Snapshot().Saving

			for _, loss := range disktest.Losses() {
				after := boot(t, fsys.Reboot(t, loss))
				ids, s := after.ids(), after.table.Snapshot()
				same(t, "games", slices.Sorted(slices.Values(ids)), slices.Sorted(slices.Values([]string{old.ID, later.ID})))
				if s.ID != ids[0] || s.Revision < before || done && s.ID != old.ID {
					t.Errorf("%s after %d steps: %s is in play at revision %d", loss, steps, s.ID, s.Revision)
				}
			}
		})
	}
}

func TestNothingIsResumedWhileMovesWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fsys := disktest.New()
		r := boot(t, fsys)
		old := r.play(begunRush)
		r.play(begunRush)
		fsys.SetReadOnly(true)
		r.play(`{"move":"time-up"}`)
		same(t, "refusal", refusaltest.Code(r.Scorebook.Resume(t.Context(), old)), app.NotSaving)
		fsys.SetReadOnly(false)
	})
}

func TestDeleteFollowsAGameToItsNewNumber(t *testing.T) {
	r := boot(t, disktest.New())
	old, kept := r.play(begunRush), r.play(wonRush)
	must(t, r.Scorebook.Resume(t.Context(), old))
	last := r.play(wonRush)
	must(t, r.Scorebook.Delete(t.Context(), old))
	same(t, "games", r.ids(), []string{last.ID, kept.ID})
	same(t, "deleting it again", refusaltest.Code(r.Scorebook.Delete(t.Context(), old)), history.NotFound)
}
