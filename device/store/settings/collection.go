package settings

import (
	"maps"
	"slices"
	"strings"

	"souschef/device/text"
	"souschef/game"
)

// MaxKept is the most values that one collection holds.
const MaxKept = 100

// A Collection holds values of one kind that the owner saves by name, such as
// the cards of a deck. They are stored as presets, under the key KIND:NAME. Names
// that look alike count as the same name.
type Collection struct {
	settings     *Settings
	game, prefix string
}

// Kept is one value of a [Collection]. It must not be changed.
type Kept struct {
	Name  string
	Value game.Object
}

// Collection returns a game's values of one kind.
func (s *Settings) Collection(rules game.Rules, kind string) Collection {
	return Collection{s, rules.Name(), kind + ":"}
}

// All returns the values, sorted by name.
func (c Collection) All() []Kept {
	var all []Kept
	presets := c.settings.presets.Get()[c.game]
	for _, key := range slices.Sorted(maps.Keys(presets)) {
		if name, ours := strings.CutPrefix(key, c.prefix); ours {
			all = append(all, Kept{name, presets.Group(key)})
		}
	}
	return all
}

// Find returns the value that has this name.
func (c Collection) Find(name string) (kept Kept, found bool) {
	all := c.All()
	if i := slices.IndexFunc(all, func(k Kept) bool { return text.NameKey(k.Name) == text.NameKey(name) }); i >= 0 {
		return all[i], true
	}
	return Kept{}, false
}

// Full reports whether there is no room for another value.
func (c Collection) Full() bool { return len(c.All()) >= MaxKept }

// Add adds a value. If one has that name already, it stays as it is.
func (c Collection) Add(name string, value game.Object) error {
	if _, found := c.Find(name); found {
		return nil
	}
	return c.Replace("", name, value)
}

// Replace stores a value in place of those that are called oldName or name, if there are any.
func (c Collection) Replace(oldName, name string, value game.Object) error {
	old, hadOld := c.Find(oldName)
	switch kept, found := c.Find(name); {
	case text.NameKey(name) == "":
		return game.RefuseBecause(game.BadSetup, "blank", game.Object{"field": "name"})
	case found:
		name = kept.Name
	case !hadOld && c.Full():
		return game.RefuseBecause(game.BadSetup, "too-many-kept", game.Object{"max": MaxKept})
	}
	c.settings.updatePresets(c.game, func(presets game.Object) game.Object {
		return presets.With(c.prefix+old.Name, nil).With(c.prefix+name, value)
	})
	return nil
}

// Forget removes the value that has this name, if there is one.
func (c Collection) Forget(name string) {
	if kept, found := c.Find(name); found {
		c.settings.setPreset(c.game, c.prefix+kept.Name, nil)
	}
}
