package rush

import (
	"io/fs"
	"testing"

	"souschef/device/text"
)

func TestAReasonFromALaterVersionIsGivenAsItIs(t *testing.T) {
	words := text.NewCatalog(map[string]fs.FS{"rush": Game.Messages}).English().ForGame("rush")
	for reason, want := range map[string]string{"special": "The special demand", "hygiene": "hygiene"} {
		if got := shortfall(words, reason); got != want {
			t.Errorf("%s is told as %q, want %q", reason, got, want)
		}
	}
}
