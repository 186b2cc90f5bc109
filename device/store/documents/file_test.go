package documents

import (
	"maps"
	"slices"
	"testing"

	"souschef/device/testkit/disktest"
)

func TestFileThatChangedUnderTheBox(t *testing.T) {
	const edited, newer = `{"format":1,"data":{"volume":9}}`, `{"format":2}`
	for name, c := range map[string]struct {
		// content is "" for a file that was deleted.
		content string
		saved   bool
	}{
		"deleted": {"", true},
		"edited":  {edited, true},
		"damaged": {"{", true},
		"newer":   {newer, false},
	} {
		t.Run(name, func(t *testing.T) {
			card := disktest.New()
			docs, doc := open(t, card)
			wantSaved(t, doc.Update(withVolume(1)), true)
			if c.content != "" {
				card.Put(t, settingsFile, c.content)
			} else if err := card.Remove(settingsFile); err != nil {
				t.Fatal(err)
			}

			wantSaved(t, docs.Flushed(), c.saved)
			if kept := slices.Contains(slices.Collect(maps.Values(card.Files())), c.content); !kept && c.content != "" {
				t.Errorf("what was put there is lost: %q", card.Files())
			}
			if _, waits := docs.Waiting()[settingsFile]; waits == c.saved {
				t.Errorf("waiting = %v", waits)
			}
			if c.saved {
				wantAfterReboot(t, card, withVolume(1)(defaults()))
			}
		})
	}
}
