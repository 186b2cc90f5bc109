package page

import (
	"slices"

	"souschef/device/checkup"
	"souschef/device/web/page/ui"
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
	Again *ui.Form
}

func (s *Site) play(scene *ui.Scene) any {
	snapshot := scene.Snapshot
	var troubles []checkup.Finding
	if snapshot.Revision == s.firstRevision {
		troubles = checkup.Faults(s.options.Checkup.AtStart)
	}
	if snapshot.State == nil {
		return frontPage{Troubles: troubles}
	}
	toBeat := s.options.History.Records.ToBeat(snapshot)
	f := frontPage{Picture: s.options.Games[snapshot.Game()].Play(scene, toBeat), Chores: s.chores(snapshot), Latest: latestNotices(scene, latestMoves)}
	f.Troubles, f.Revision, f.Seating, f.Rewinds = troubles, snapshot.Revision, newSeating(scene), newRewinds(scene)
	if snapshot.Over {
		f.Records = scene.Sentences(s.options.History.Records.Of(snapshot))
		f.Again = new(scene.NewForm("games/again", scene.Words.Say("page.again"), s.options.App.Setups.Again(snapshot), nil))
		f.Again.Primary, f.Again.Seen = true, snapshot.Revision
	}
	return f
}

// latestNotices gives the notices of the latest moves, newest first.
func latestNotices(scene *ui.Scene, most int) [][]game.Notice {
	var log [][]game.Notice
	for _, entry := range slices.Backward(scene.Snapshot.News[max(len(scene.Snapshot.News)-most, 0):]) {
		log = append(log, entry.Notices)
	}
	return log
}
