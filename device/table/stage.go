package table

import "souschef/game"

// Stage is the stretch of play that a game is in. See [game.Staged].
type Stage struct {
	name string
	// Since is the revision at which it began.
	Since int64
	// Cause is the move that began it. It is nil for a game that has just come to the table.
	Cause *game.Notice
}

// followStage notes whether the latest change has ended a stage.
func (t *Table) followStage() {
	var name string
	if staged, ok := t.game.State().(game.Staged); ok {
		name = staged.Stage()
	}
	switch ended := name != t.stage.name; {
	case t.stage.Since < t.began, ended && len(t.events) == 0:
		t.stage = Stage{name: name, Since: t.revision}
	case ended:
		t.stage = Stage{name, t.revision, &t.events[len(t.events)-1].Notices[0]}
	}
}
