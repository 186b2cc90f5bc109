package history

import (
	"reflect"
	"slices"

	"souschef/game"
)

// Changes are what a mending does to a game, in a player's words.
type Changes struct {
	// Facts say what turns out differently.
	Facts []game.Notice
	// Chores say what to put right on the table. They are of no use for a stored game.
	Chores []game.Notice
}

// Fact adds a fact.
func (c *Changes) Fact(code string, args game.Object) {
	c.Facts = append(c.Facts, game.Notice{Code: code, Args: args})
}

// Chore adds a chore.
func (c *Changes) Chore(code string, args game.Object) {
	c.Chores = append(c.Chores, game.Notice{Code: code, Args: args})
}

// Compare tells how a game stands differently after a mending.
func (s *Store) Compare(name string, before, after game.State) Changes {
	if compare := s.kinds[name].Compare; compare != nil {
		return compare(before, after)
	}
	old := before.Summary()
	return Changes{Facts: slices.DeleteFunc(after.Summary(), func(now game.Notice) bool {
		return slices.ContainsFunc(old, func(was game.Notice) bool { return reflect.DeepEqual(was, now) })
	})}
}
