package backup

import (
	"strings"

	"souschef/device/internal/text"
)

// A Report tells what a restore added.
type Report struct {
	Games, Players, Tiles, Settings, Presets int
	// Extended counts the games that gave way to a copy that goes further.
	Extended int
	// Faulty names the added games that cannot be read to their end.
	Faulty []string
}

// Lines puts the report into words.
func (r Report) Lines(words text.Printer) []string {
	var lines []string
	for _, part := range []struct {
		id    string
		count int
	}{
		{"backup.games", r.Games},
		{"backup.extended", r.Extended},
		{"backup.players", r.Players},
		{"backup.tiles", r.Tiles},
		{"backup.settings", r.Settings},
		{"backup.presets", r.Presets},
	} {
		if part.count > 0 {
			lines = append(lines, words.Say(part.id, "count", part.count))
		}
	}
	if len(lines) == 0 {
		return []string{words.Say("backup.nothing")}
	}
	for _, name := range r.Faulty {
		lines = append(lines, words.Say("backup.faulty", "path", name))
	}
	return lines
}

// Summary puts what was written into words.
func (w Written) Summary(words text.Printer, file string) string {
	lines := []string{words.Say("backup.written", "count", w.Games, "path", file)}
	for _, name := range w.LeftOut {
		lines = append(lines, words.Say("backup.left-out", "path", name))
	}
	for _, name := range w.Damaged {
		lines = append(lines, words.Say("backup.damaged-game", "file", name))
	}
	return strings.Join(lines, "\n")
}
