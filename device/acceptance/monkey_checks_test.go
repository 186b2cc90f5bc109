package acceptance

import (
	"regexp"
	"slices"
	"strings"

	"souschef/device/panel/lcd"
	"souschef/device/table"
	"souschef/device/testkit/leakcheck"
	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/game"
	"souschef/hw"
)

// brokenMessage matches what the LCD makes of a missing message or argument.
var brokenMessage = regexp.MustCompile(`\?[a-z]+[./]|<no v|%!`)

// wantSoundLCD fails at a broken message, and at a row that was cut at the edge
// with no long text of the user's in it.
func (m *monkey) wantSoundLCD() {
	for _, row := range m.LCD.Frame().Rows {
		if brokenMessage.MatchString(row) {
			m.t.Fatalf("a message is broken: |%s|", row)
		}
		if strings.ContainsRune(row, lcd.Ellipsis) && !m.isToBlame(row) {
			m.t.Fatalf("a row runs past the edge: |%s|", row)
		}
	}
}

// isToBlame reports whether a row has a text that the monkey entered, whole or
// cut, which is longer than a seat's own name.
func (m *monkey) isToBlame(row string) bool {
	m.learnSpelledTexts()
	for entered := range m.texts {
		// A name may be wrapped at its spaces.
		if lcd.Width(entered) > len("P1") && slices.ContainsFunc(strings.Fields(hw.Cells(entered)), func(word string) bool { return hasStart(row, word) }) {
			return true
		}
	}
	return false
}

// hasStart looks for a word's first three cells, or for fewer that were cut there.
func hasStart(row, word string) bool {
	cells := []rune(word)
	for n := range min(len(cells), 3) {
		if start := string(cells[:n+1]); strings.Contains(row, start+string(lcd.Ellipsis)) || n == 2 && strings.Contains(row, start) {
			return true
		}
	}
	return false
}

func (m *monkey) learnSpelledTexts() {
	setup := m.Table.Snapshot().Setup
	for _, name := range append(m.Roster.Names(), setup.Group("goal").Text("special")) {
		m.texts[name] = true
	}
	for _, tile := range m.recipes().Tiles() {
		m.texts[tile.Name] = true
	}
}

// wantWayOut leaves whatever is open in one of the two ways that every screen
// must offer. Holding back comes to the menu. Tapping it comes to the bottom
// screen, where it undoes.
func (m *monkey) wantWayOut() {
	const deepest = 100
	m.play("wait 2s") // Keys do nothing just after the bell.
	step, tries, arrived := "menu", 4, func() bool { return m.shows("menu.title") }
	if before := m.Table.Snapshot(); m.chance(70) {
		step, tries, arrived = "press back", deepest, func() bool {
			defer m.play("wait 1s") // A quick run of back stops short of an undo.
			if undo := before.Undo; undo != nil && table.IsMending(undo.Move) && m.showsWords(func(words text.Printer) string { return words.Notice(undo.What) }) {
				return true // It names the correction, and then asks.
			}
			return m.Table.Snapshot().Revision != before.Revision || slices.ContainsFunc([]string{"refusal." + table.NothingToUndo, "false-start", "slips.bell"}, m.shows)
		}
	}
	// The round's start or end closes all, and so leaves nothing to try.
	running := m.Table.Snapshot().Clock.Running
	for range tries {
		if m.play(step); arrived() || m.Table.Snapshot().Clock.Running != running {
			return
		}
		m.wantSoundLCD()
	}
	m.t.Fatalf("%q, done %d times, is no way out", step, tries)
}

// shows reports whether a row starts with a message, in either language.
func (m *monkey) shows(id string) bool {
	return m.showsWords(func(words text.Printer) string { return words.Say(id) })
}

// showsWords looks only at the start of a message, which a clock or a long name may wrap.
func (m *monkey) showsWords(say func(text.Printer) string) bool {
	return slices.ContainsFunc(messages.Languages(), func(l *text.Language) bool {
		message := strings.ReplaceAll(say(l.Words().LCD().In(m.Table.Snapshot().Game())), "ﾞ", "¨") // As the ROM has it.
		words := hw.Cells(lcd.Size{Columns: 10}.Wrap(message)[0])
		return slices.ContainsFunc(m.rows(), func(row string) bool { return strings.HasPrefix(row, words) })
	})
}

// wantSameAfterRestart holds the journal to the live state, and the box to the
// goroutines that it started with.
func (m *monkey) wantSameAfterRestart() {
	for m.play("wait 5s"); m.Table.Snapshot().Clock.Running; m.play("wait 5s") {
		m.submit("moves", game.Move(game.Pause))
	}
	if now := leakcheck.Goroutines(); now != m.goroutines {
		m.t.Fatalf("the box started with %d goroutines, and has %d", m.goroutines, now)
	}
	live := m.gamePortrait()
	m.note("pull the plug")
	m.pullPlug()
	if m.pair(); m.gamePortrait() != live {
		m.t.Fatalf("before a restart:\n%s\nafter it:\n%s", live, m.gamePortrait())
	}
}

// gamePortrait is the game in play, with what undo and redo would do.
func (r *rig) gamePortrait() string {
	snapshot := r.Table.Snapshot()
	if snapshot.State == nil {
		return "no game"
	}
	return randomgame.Dump(r.t, snapshot.State) + r.toJSON([]any{snapshot.Revision, asStored(snapshot.Undo), asStored(snapshot.Redo)})
}

// asStored leaves out a step's sender, whom a restart forgets.
func asStored(step *table.Step) *table.Step {
	if step == nil {
		return nil
	}
	return &table.Step{Move: step.Move, What: step.What}
}
