package box

import (
	"io/fs"

	"souschef/device/app"
	"souschef/device/history"
	"souschef/device/panel"
	"souschef/device/sound"
	"souschef/device/store/documents"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/text"
	"souschef/device/web/page"
	"souschef/game"
	"souschef/hw"
)

// Game is all that the box needs to play one game.
type Game struct {
	Rules game.Rules
	// Messages holds LANGUAGE/*.toml.
	Messages fs.FS
	Demo     Demo
	// Settings are the game's own, in the order of the menus.
	Settings []settings.Switch
	// Tunes are for the cues that [sound.Common] lacks.
	Tunes sound.Tunes
	// History may be left out: the game is then listed and exported by its result alone.
	History history.Kind
	// Advice describes what a correction changes, and the chores. Without it, the
	// summaries are compared, and each notice with [game.CueChore] is a chore.
	Advice app.GameAdvice
	// Glyphs are the characters that its screens need and the LCD's common font lacks.
	Glyphs hw.Font
	// KeyLabels, if set, label the optional keys a1 to b5 in the emulator's
	// terminal, with two letters each.
	KeyLabels []string
	// Spaces is nil if the game has no use for switches.
	Spaces Spaces
	// Open creates the game's instance for one box. Backups call it too, to load and
	// migrate the game's documents and presets, so it must start nothing else.
	Open func(Services) GameInstance
}

// Demo is a short game for an emulated box.
type Demo struct {
	// Script lists the key presses. A line that starts with # is a caption.
	Script string
	// Prepare, if set, fills the game's documents with examples first.
	Prepare func(GameInstance) error
}

// Spaces are the places on a game's board that can have a switch under them.
type Spaces interface {
	// Check returns an error, in the printer's language, if the owner's board has no space of that name.
	Check(s *settings.Settings, words text.Printer, name string) error
	// Usual returns the spaces that have a switch on an emulated box.
	Usual(s *settings.Settings) []string
}

// Services are the parts of the box that a game may use.
type Services struct {
	Documents *documents.Store
	Cards     app.Cards
}

// A GameInstance is one game's screens, page and documents on one box.
type GameInstance struct {
	Screens panel.Game
	Page    page.Game
	// Documents are the game's own documents that go into backups.
	Documents []documents.GameDoc
	// Follower may be nil.
	Follower table.Follower
	// Amender may be nil.
	Amender app.Amender
}

// Games are the games of a box, in the order of its menu.
type Games []Game

// Rules returns each game's rules.
func (games Games) Rules() table.Games {
	rules := make(table.Games, len(games))
	for i, g := range games {
		rules[i] = g.Rules
	}
	return rules
}

// Kinds returns what the history needs of each game.
func (games Games) Kinds() history.Kinds {
	kinds := history.Kinds{}
	for _, g := range games {
		kinds[g.Rules.Name()] = g.History
	}
	return kinds
}

// Catalog returns the common messages with the games' own. Each catalog loads
// them again, so the caller should keep it.
func (games Games) Catalog() *text.Catalog {
	files := map[string]fs.FS{}
	for _, g := range games {
		files[g.Rules.Name()] = g.Messages
	}
	return text.NewCatalog(files)
}

// OpenDocuments loads the games' documents without a box, for a backup.
func (games Games) OpenDocuments(store *documents.Store, s *settings.Settings) []documents.GameDoc {
	var docs []documents.GameDoc
	for _, g := range games {
		docs = append(docs, g.Open(Services{Documents: store, Cards: app.Cards{Settings: s}}).Documents...)
	}
	return docs
}
