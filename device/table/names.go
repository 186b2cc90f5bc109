package table

import (
	"context"
	"maps"
	"slices"
	"time"

	"souschef/game"
)

// RefreshNames shows the players of the game in play under their present names. That is
// no move: the revision, the journal, undo and redo stay as they are.
func (t *Table) RefreshNames(ctx context.Context) error {
	if err := t.correcting.Acquire(ctx, 1); err != nil {
		return err
	}
	defer t.correcting.Release(1)
	// The states hold the names, so the game is played again. All but the latest
	// moves are played on the caller's goroutine, so that a long game delays no bell.
	var seen *Game
	_, err := t.do(func(time.Time) error {
		if t.game != nil {
			seen = t.game.shallowCopy()
		}
		return nil
	})
	if err != nil || seen == nil {
		return err
	}
	r := renamer{people: t.people, copies: map[*position]*position{}, renamed: map[*opening]*position{}}
	r.rename(seen)
	_, err = t.do(func(time.Time) error {
		before := t.game.present.opening()
		if r.rename(t.game); t.game.present.opening() != before {
			t.renameEvents(seatsOf(before.setup), seatsOf(t.game.Setup()))
			t.publish()
		}
		return nil
	})
	return err
}

func (t *Table) renameEvents(from, to []string) {
	t.events = slices.Clone(t.events) // Snapshots share the slice.
	for i, event := range t.events {
		t.events[i].Notices = renameAll(event.Notices, from, to)
	}
	if cause := t.stage.Cause; cause != nil {
		t.stage.Cause = new(renameIn(*cause, from, to))
	}
}

// shallowCopy returns a copy of the game that shares its positions. To save memory it leaves out
// the steps of undo, whose positions all lead to the present one or to a correction.
func (g *Game) shallowCopy() *Game {
	return &Game{rules: g.rules, present: g.present, corrections: g.corrections, undone: slices.Clone(g.undone)}
}

// A renamer copies the positions whose players have new names.
type renamer struct {
	people People
	copies map[*position]*position
	// renamed has the new start for each opening, or nil if its names are unchanged.
	renamed map[*opening]*position
	recent  positionCache
}

// rename replaces every position that the game can reach.
func (r *renamer) rename(g *Game) {
	corrections := map[*Correction]*Correction{}
	var correction func(*Correction) *Correction
	correction = func(old *Correction) *Correction {
		if old != nil && corrections[old] == nil {
			c := *old
			c.before, c.after, c.earlier = r.copy(g.rules, old.before), r.copy(g.rules, old.after), correction(old.earlier)
			c.What = renameIn(c.What, seatsOf(old.before.setup()), seatsOf(c.before.setup()))
			corrections[old] = &c
		}
		return corrections[old]
	}
	step := func(old change) change {
		return change{r.copy(g.rules, old.before), r.copy(g.rules, old.after), correction(old.correction)}
	}
	for i, old := range g.standing {
		g.standing[i] = step(old)
	}
	for i, old := range g.undone {
		g.undone[i] = undoneChange{step(old.change), r.copy(g.rules, old.left)}
	}
	g.present, g.corrections = r.copy(g.rules, g.present), correction(g.corrections)
	g.recent, g.entries = positionCache{}, &entryCache{}
}

// copy returns a position as it is with the present names.
func (r *renamer) copy(rules game.Rules, p *position) *position {
	if made := r.copies[p]; made != nil {
		return made
	}
	last := r.start(rules, p.opening())
	if last == nil {
		return p
	}
	var path []*position
	for ; p.from != nil && r.copies[p] == nil; p = p.from {
		path = append(path, p)
	}
	if p.from != nil {
		last = r.copies[p]
	}
	for _, old := range slices.Backward(path) {
		yieldPeriodically(int(old.depth))
		state, _ := old.replay(r.recent.state(last))
		last = last.extend(*old, state)
		r.recent.keep(last, state, nil)
		r.copies[old] = last
	}
	return last
}

// start returns the first position under the present names, or nil if there is nothing to change.
func (r *renamer) start(rules game.Rules, o *opening) *position {
	start, known := r.renamed[o]
	if !known {
		if names := r.people.Shown(o.seats); len(names) > 0 && !slices.Equal(names, namesIn(o.setup)) {
			if renamed, err := o.start(rules, names); err == nil { // If the rules refuse a name, the old ones stay.
				start = renamed
			}
		}
		r.renamed[o] = start
	}
	return start
}

// renameIn returns a notice in which each name of from is replaced by the one at the same index of to.
func renameIn(notice game.Notice, from, to []string) game.Notice {
	rename := func(name game.Name) game.Name {
		if i := slices.Index(from, string(name)); i >= 0 {
			return game.Name(to[i])
		}
		return name
	}
	notice.Args = maps.Clone(notice.Args)
	for key, arg := range notice.Args {
		switch arg := arg.(type) {
		case game.Name:
			notice.Args[key] = rename(arg)
		case []game.Name:
			names := make([]game.Name, len(arg))
			for i, name := range arg {
				names[i] = rename(name)
			}
			notice.Args[key] = names
		case game.Notice:
			notice.Args[key] = renameIn(arg, from, to)
		}
	}
	return notice
}

func renameAll(notices []game.Notice, from, to []string) []game.Notice {
	renamed := make([]game.Notice, len(notices))
	for i, notice := range notices {
		renamed[i] = renameIn(notice, from, to)
	}
	return renamed
}
