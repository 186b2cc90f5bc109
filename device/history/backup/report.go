package backup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"souschef/device/store/documents"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
)

// A Category says what a restore did with something in a backup. Its heading is
// the message "backup.CATEGORY".
type Category string

// These categories change the box.
const (
	addedGames     Category = "games"
	extendedGames  Category = "extended"
	joinedGames    Category = "joined"
	divergedGames  Category = "parted"
	addedPlayers   Category = "players"
	renamedPlayers Category = "renamed"
	addedEntries   Category = "added" // of a game's document
	addedSettings  Category = "settings"
	addedPresets   Category = "presets"
)

// These categories leave the box as it was.
const (
	postponedGames Category = "put-off"
	damagedGames   Category = "faulty"
	namesakes      Category = "namesakes"
	playersApart   Category = "players-apart"
	noRoom         Category = "no-room"
	keptEntries    Category = "kept" // of a game's document
	keptSettings   Category = "kept-settings"
	keptPresets    Category = "kept-presets"
	otherFiles     Category = "other-files"
	knownGames     Category = "known"
)

var (
	changes  = []Category{addedGames, extendedGames, joinedGames, divergedGames, addedPlayers, renamedPlayers, addedEntries, addedSettings, addedPresets}
	warnings = []Category{postponedGames, damagedGames, namesakes, playersApart, noRoom, keptEntries, keptSettings, keptPresets, otherFiles}
)

// These bound the memory that a report takes.
const (
	maxItems      = 5000
	maxNameLength = 120
)

// A Report lists what a restore added, kept twice and skipped.
type Report map[topic]*Items

// A topic identifies a section of the report.
type topic struct {
	category Category
	// game and document are set for the entries of a game's document.
	game, document string
}

func (t topic) heading(words text.Printer, count int) string {
	if t.document != "" {
		return words.ForGame(t.game).Say("backup."+t.document+"."+string(t.category), "count", count)
	}
	return words.Say("backup."+string(t.category), "count", count)
}

// topics returns the report's topics that are in these categories, in the same order.
func (r Report) topics(categories ...Category) []topic {
	topics := slices.DeleteFunc(slices.Collect(maps.Keys(r)), func(t topic) bool { return !slices.Contains(categories, t.category) })
	slices.SortFunc(topics, func(a, b topic) int {
		return cmp.Or(slices.Index(categories, a.category)-slices.Index(categories, b.category), cmp.Compare(a.document, b.document))
	})
	return topics
}

// Items are the items of one topic.
type Items struct {
	Count int
	// First has the first maxItems of them.
	First []Item
}

// An Item is one thing in a backup.
type Item struct {
	// Game names the rules that it belongs to, if any.
	Game string
	// Name is a user's text, the name of a switch, or the tag of a language.
	Name string
	// IsLanguage is set for the LCD's language.
	IsLanguage bool
}

func (r Report) note(category Category, item Item) { r.add(topic{category: category}, item) }

func (r Report) add(t topic, item Item) {
	if r[t] == nil {
		r[t] = &Items{}
	}
	if r[t].Count++; r[t].Count <= maxItems {
		item.Name = fmt.Sprintf("%.*s", maxNameLength, item.Name)
		r[t].First = append(r[t].First, item)
	}
}

func (r Report) noteEntries(doc documents.GameDoc, added, kept []string) {
	for category, names := range map[Category][]string{addedEntries: added, keptEntries: kept} {
		for _, name := range names {
			r.add(topic{category, doc.Game(), doc.Name()}, Item{Name: name})
		}
	}
}

func (r Report) noteDocuments(players roster.Joined, chosen settings.Merged) {
	for category, names := range map[Category][]string{
		addedPlayers: players.Added, renamedPlayers: players.Renamed, namesakes: players.Namesakes, playersApart: players.Apart, noRoom: players.NoRoom,
		addedSettings: chosen.Switches.Added, keptSettings: chosen.Switches.Skipped,
	} {
		for _, name := range names {
			r.note(category, Item{Name: name})
		}
	}
	for category, tags := range map[Category][]string{addedSettings: chosen.Language.Added, keptSettings: chosen.Language.Skipped} {
		for _, tag := range tags {
			r.note(category, Item{Name: tag, IsLanguage: true})
		}
	}
	for _, rules := range slices.Sorted(maps.Keys(chosen.Presets)) {
		for category, names := range map[Category][]string{addedPresets: chosen.Presets[rules].Added, keptPresets: chosen.Presets[rules].Skipped} {
			for _, name := range names {
				r.note(category, Item{Game: rules, Name: name})
			}
		}
	}
}

// gameItem identifies a game by its date and players, or else by its file.
func gameItem(file string, header journal.Header, players []string) Item {
	name := strings.Join(players, ", ")
	if !header.Date.IsZero() {
		name = header.Date.Format("2006-01-02 15:04 ") + name
	}
	return Item{Game: header.Game, Name: cmp.Or(name, file)}
}

// A Section is one formatted part of a report.
type Section struct {
	Heading string
	Items   []string
	// Warning is set if the owner may want to look into it.
	Warning bool
}

// Sections formats the report in the printer's language.
func (r Report) Sections(words text.Printer) []Section {
	var sections []Section
	switch {
	case len(r.topics(changes...)) > 0:
	case len(r.topics(warnings...)) > 0:
		sections = append(sections, Section{Heading: words.Say("backup.nothing")})
	default:
		sections = append(sections, Section{Heading: words.Say("backup.nothing-new")})
	}
	for _, t := range r.topics(slices.Concat(warnings, changes, []Category{knownGames})...) {
		sections = append(sections, Section{
			Heading: t.heading(words, r[t].Count),
			Items:   r[t].lines(words, t.category), Warning: t.category == divergedGames || slices.Contains(warnings, t.category),
		})
	}
	return sections
}

func (items *Items) lines(words text.Printer, category Category) []string {
	var lines []string
	for _, item := range items.First {
		line := item.label(words, category)
		if own := words.ForGame(item.Game); item.Game != "" && own.Has("title") {
			line = own.Say("title") + ": " + line
		}
		lines = append(lines, line)
	}
	if rest := items.Count - len(lines); rest > 0 {
		lines = append(lines, words.Say("backup.and-more", "count", rest))
	}
	return lines
}

// label returns what a player calls the item.
func (item Item) label(words text.Printer, category Category) string {
	switch setting := "setting." + item.Name; {
	case item.IsLanguage:
		return words.Say("backup.lcd-language", "name", languageName(item.Name))
	case category == addedPresets || category == keptPresets:
		return presetName(words.ForGame(item.Game), item.Name)
	case (category == addedSettings || category == keptSettings) && words.ForGameWith(setting).Has(setting):
		return words.ForGameWith(setting).Say(setting)
	}
	return text.Plain(item.Name)
}

// languageName returns what a language calls itself, or its tag if the box does not know it.
func languageName(tag string) string {
	if language, exists := text.NewCatalog(nil).Find(tag); exists {
		return language.Name()
	}
	return text.Plain(tag)
}

// presetName formats a key such as KIND/3/easy:NAME for a player, with the
// message "preset.KIND". It returns a key of an unknown kind as it is.
func presetName(words text.Printer, key string) string {
	path, name, _ := strings.Cut(key, ":")
	parts := append(strings.Split(path, "/"), "", "")
	if id := "preset." + parts[0]; words.Has(id) {
		return words.Say(id, "name", name, "players", parts[1], "variant", game.Term(parts[2]))
	}
	return text.Plain(key)
}

// Text formats the sections for a terminal.
func (r Report) Text(words text.Printer) string {
	var lines []string
	for _, section := range r.Sections(words) {
		lines = append(lines, strings.Join(slices.Insert(section.Items, 0, section.Heading), "\n  "))
	}
	return strings.Join(lines, "\n")
}
