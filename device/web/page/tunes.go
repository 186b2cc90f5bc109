package page

import (
	"encoding/json"

	"souschef/device/sound"
	"souschef/game"
)

// encodeTunes returns each cue's notes as JSON.
func encodeTunes(tunes sound.Tunes) string {
	notes := map[game.Cue][]sound.Note{}
	for cue, tune := range tunes {
		notes[cue] = tune.Notes
	}
	encoded, _ := json.Marshal(notes) // It holds only numbers and strings.
	return string(encoded)
}
