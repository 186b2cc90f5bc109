package app

import (
	"reflect"
	"slices"

	"souschef/game"
)

// A Comparer tells how one game stands differently after a correction. pieces is
// that of its [game.Reconciler], or nil if the correction has none.
type Comparer func(before, after game.State, pieces game.Object) Changes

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

// changes returns what a proposal changes in a game. Without a [Comparer], that is
// the lines of the summary that differ.
func (c *Corrections) changes(g Game, p Proposal) Changes {
	if compare := c.comparers[g.Game()]; compare != nil {
		changes := compare(g.State, p.After, p.Move.Group("pieces"))
		if !g.InPlay {
			changes.Chores = nil
		}
		return changes
	}
	old := g.State.Summary()
	return Changes{Facts: slices.DeleteFunc(p.After.Summary(), func(now game.Notice) bool {
		return slices.ContainsFunc(old, func(was game.Notice) bool { return reflect.DeepEqual(was, now) })
	})}
}
