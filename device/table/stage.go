package table

import "souschef/game"

// stage is the stretch of play that the game is in. See [game.Staged].
type stage struct {
	name string
	// since is the revision at which it began.
	since int64
	// cause is the move that began it. It is nil for a game that has just come to the table.
	cause *game.Notice
}

// followStage notes whether the latest change has ended a stage.
func (t *Table) followStage() {
	var name string
	if staged, ok := t.game.State().(game.Staged); ok {
		name = staged.Stage()
	}
	switch ended := name != t.stage.name; {
	case t.stage.since < t.began, ended && len(t.news) == 0:
		t.stage = stage{name: name, since: t.revision}
	case ended:
		t.stage = stage{name, t.revision, &t.news[len(t.news)-1].Notices[0]}
	}
}

// tooLate refuses a move that was meant for an earlier stage.
func (s stage) tooLate() error {
	if s.cause == nil {
		return game.Refuse(Stale, nil)
	}
	return game.RefuseBecause(Stale, "too-late", game.Object{"what": *s.cause})
}
