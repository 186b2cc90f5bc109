package history_test

import (
	"testing"
	"testing/synctest"

	"souschef/device/table"
	"souschef/device/testkit/disktest"
)

func TestAWayOnQuotesEntriesAsTheLogHasThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := boot(t, disktest.New())
		opened, err := r.Open(t.Context(), r.play(wonRush).ID)
		must(t, err)
		plan, err := opened.Plan(t.Context(), table.Strike(2))
		must(t, err)
		same(t, "steps", len(plan.Steps), 3)
		for _, step := range plan.Steps {
			entry, err := opened.Find(step.Move.Int("entry"))
			must(t, err)
			same(t, "what", step.What.Args["what"], any(entry.Notices[0]))
		}
	})
}
