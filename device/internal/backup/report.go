package backup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"souschef/device/internal/journal"
	"souschef/device/internal/recipes"
	"souschef/device/internal/roster"
	"souschef/device/internal/settings"
	"souschef/device/internal/text"
	"souschef/game"
)

// A Fate is what a restore did with something in a backup. It names its heading
// among the messages.
type Fate string

// These fates change the box.
const (
	addedGames    Fate = "games"
	extendedGames Fate = "extended"
	partedGames   Fate = "parted"
	addedPlayers  Fate = "players"
	addedNames    Fate = "other-names"
	addedTiles    Fate = "tiles"
	addedSettings Fate = "settings"
	addedPresets  Fate = "presets"
)

// These leave it as it was.
const (
	putOffGames  Fate = "put-off"
	damagedGames Fate = "faulty"
	playersApart Fate = "players-apart"
	noRoom       Fate = "no-room"
	keptTiles    Fate = "kept-tiles"
	keptSettings Fate = "kept-settings"
	keptPresets  Fate = "kept-presets"
	otherFiles   Fate = "other-files"
	knownGames   Fate = "known"
)

var (
	changes  = []Fate{addedGames, extendedGames, partedGames, addedPlayers, addedNames, addedTiles, addedSettings, addedPresets}
	warnings = []Fate{putOffGames, damagedGames, playersApart, noRoom, keptTiles, keptSettings, keptPresets, otherFiles}
)

// These bound the memory that a report takes.
const (
	maxItems   = 5000
	maxLetters = 120
)

// A Report names what a restore added, kept twice and passed over.
type Report map[Fate]*Items

// Items are those of one fate.
type Items struct {
	Count int
	// First has them all, unless they are thousands.
	First []Item
}

// An Item is one thing in a backup.
type Item struct {
	// Game names the rules that it belongs to, if any.
	Game string
	// Name is a user's text, or the name of a switch.
	Name string
}

func (r Report) note(fate Fate, item Item) {
	if r[fate] == nil {
		r[fate] = &Items{}
	}
	if r[fate].Count++; r[fate].Count <= maxItems {
		item.Name = fmt.Sprintf("%.*s", maxLetters, item.Name)
		r[fate].First = append(r[fate].First, item)
	}
}

func (r Report) noteDocuments(tiles recipes.Merged, players roster.Merged, chosen settings.Merged) {
	for fate, names := range map[Fate][]string{
		addedTiles: tiles.Added, keptTiles: tiles.PassedOver,
		addedPlayers: players.Added, addedNames: players.OtherNames, playersApart: players.Apart, noRoom: players.NoRoom,
		addedSettings: chosen.Switches.Added, keptSettings: chosen.Switches.PassedOver,
	} {
		for _, name := range names {
			r.note(fate, Item{Name: name})
		}
	}
	for _, rules := range slices.Sorted(maps.Keys(chosen.Presets)) {
		for fate, names := range map[Fate][]string{addedPresets: chosen.Presets[rules].Added, keptPresets: chosen.Presets[rules].PassedOver} {
			for _, name := range names {
				r.note(fate, Item{Game: rules, Name: name})
			}
		}
	}
}

// gameItem tells a game by its date and players, or else by its file.
func gameItem(file string, header journal.Header) Item {
	setup, _ := game.Parse(header.Setup, game.BadSetup) // One that cannot be read has no players.
	name := strings.Join(game.Items[string](setup, "players"), ", ")
	if !header.Date.IsZero() {
		name = header.Date.Format("2006-01-02 15:04 ") + name
	}
	return Item{Game: header.Game, Name: cmp.Or(name, file)}
}

// A Section is a part of a report, in words.
type Section struct {
	Heading string
	Items   []string
	// Warning is set if the owner may want to look into it.
	Warning bool
}

// Sections puts the report into words.
func (r Report) Sections(words text.Printer) []Section {
	var sections []Section
	has := func(fate Fate) bool { return r[fate] != nil }
	switch {
	case slices.ContainsFunc(changes, has):
	case slices.ContainsFunc(warnings, has):
		sections = append(sections, Section{Heading: words.Say("backup.nothing")})
	default:
		sections = append(sections, Section{Heading: words.Say("backup.nothing-new")})
	}
	for _, fate := range slices.Concat(warnings, changes, []Fate{knownGames}) {
		if items := r[fate]; items != nil {
			sections = append(sections, Section{
				Heading: words.Say("backup."+string(fate), "count", items.Count),
				Items:   items.lines(words, fate), Warning: fate == partedGames || slices.Contains(warnings, fate),
			})
		}
	}
	return sections
}

func (items *Items) lines(words text.Printer, fate Fate) []string {
	var lines []string
	for _, item := range items.First {
		line := text.Plain(item.Name)
		if label := "page.setting." + item.Name; (fate == addedSettings || fate == keptSettings) && words.Has(label) {
			line = words.Say(label)
		}
		if own := words.In(item.Game); item.Game != "" && own.Has("title") {
			line = own.Say("title") + ": " + line
		}
		lines = append(lines, line)
	}
	if rest := items.Count - len(lines); rest > 0 {
		lines = append(lines, words.Say("backup.and-more", "count", rest))
	}
	return lines
}

// Text is Sections for a terminal.
func (r Report) Text(words text.Printer) string {
	var lines []string
	for _, section := range r.Sections(words) {
		lines = append(lines, strings.Join(slices.Insert(section.Items, 0, section.Heading), "\n  "))
	}
	return strings.Join(lines, "\n")
}
