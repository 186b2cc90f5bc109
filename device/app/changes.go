package app

import (
	"reflect"
	"slices"

	"souschef/game"
)

// A Comparer tells how one game stands differently after a correction.
type Comparer func(before, after game.State) Changes

// Changes are what a correction does to a game, in a player's words.
type Changes struct {
	// Facts say what turns out differently.
	Facts []game.Notice
	// Chores say what to put right on the table. A stored game has none.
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

// compare falls back on the lines of the summary that differ.
func (c *Corrections) compare(name string, before, after game.State) Changes {
	if compare := c.comparers[name]; compare != nil {
		return compare(before, after)
	}
	old := before.Summary()
	return Changes{Facts: slices.DeleteFunc(after.Summary(), func(now game.Notice) bool {
		return slices.ContainsFunc(old, func(was game.Notice) bool { return reflect.DeepEqual(was, now) })
	})}
}
