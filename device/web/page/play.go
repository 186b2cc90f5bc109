package page

import (
	"souschef/device/checkup"
	"souschef/game"
)

// latestMoves is how much of the log the front page shows.
const latestMoves = 4

// frontPage is the front page: the game's own part, and what all games share.
type frontPage struct {
	// Picture is the model of the game's own template, or nil if there is no game.
	Picture any
	// Troubles are the faults of the start, until the first move.
	Troubles []checkup.Finding
	Chores   []chore
	Records  []string
	Latest   [][]game.Notice
	Revision int64
	Seating  seating
	Rewinds  rewinds
	// Again is for a finished game.
	Again *Form
}

func (s *Site) play(scene *Scene) any {
	snapshot := scene.Snapshot
	var troubles []checkup.Finding
	if snapshot.Revision == s.firstRevision {
		troubles = checkup.Faults(s.parts.Checkup.AtStart)
	}
	if snapshot.State == nil {
		return frontPage{Troubles: troubles}
	}
	scene.ToBeat = s.parts.History.Records.ToBeat(snapshot)
	f := frontPage{Picture: s.parts.Games[snapshot.Game()].Play(scene), Chores: s.chores(snapshot), Latest: scene.latest(latestMoves)}
	f.Troubles, f.Revision, f.Seating, f.Rewinds = troubles, snapshot.Revision, scene.seating(), scene.rewinds()
	if snapshot.Over {
		f.Records = scene.sentences(s.parts.History.Records.Of(snapshot))
		f.Again = new(scene.NewForm("games", scene.Words.Say("page.again"), s.parts.History.SetupNow(snapshot), nil))
		f.Again.Primary, f.Again.Seen = true, snapshot.Revision
	}
	return f
}
