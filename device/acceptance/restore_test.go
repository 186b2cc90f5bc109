package acceptance

import (
	"fmt"
	"maps"
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/game"
)

const oneRound = `{"game":"rush","players":["Red","Blue"],"rounds":1}`

func (r *rig) download() string { return r.must(http.MethodGet, "/backup.tar.gz", "") }

// restore takes namesakes for the same person, and returns the page's report.
func (r *rig) restore(file string) string {
	r.t.Helper()
	_, report := r.restoreAnswering(file, func() bool { return true })
	return report
}

// twoBoxesWithOneGame sets up a game on one box, and resumes a copy of it on another.
func twoBoxesWithOneGame(t *testing.T) (original, restored *rig) {
	t.Helper()
	original, restored = newRig(t), newRig(t)
	original.post(oneRound)
	restored.restore(original.download())
	restored.pullPlug()
	return original, restored
}

func (r *rig) wantRestore(file, words string) {
	r.t.Helper()
	if report := r.restore(file); !strings.Contains(report, words) {
		r.t.Errorf("the report lacks %q: %s", words, report)
	}
}

// stored returns each game's set-up and moves, newest first, by the game's ID.
func (r *rig) stored() (ids, moves []string) {
	r.t.Helper()
	games, _, err := r.History.Page(r.t.Context(), 0, math.MaxInt)
	if err != nil {
		r.t.Fatal(err)
	}
	for _, g := range games {
		ids, moves = append(ids, g.ID), append(moves, r.must(http.MethodGet, "/game.jsonl?id="+g.ID, ""))
	}
	return ids, moves
}

func (r *rig) wantFinished(want ...bool) {
	r.t.Helper()
	games, _, err := r.History.Page(r.t.Context(), 0, math.MaxInt)
	var got []bool
	for _, g := range games {
		got = append(got, g.Finished)
	}
	if !slices.Equal(got, want) || err != nil {
		r.t.Errorf("finished, newest first: %v, %v; want %v", got, err, want)
	}
}

func (r *rig) finishRound() {
	r.post(`{"move":"time-up"}`, `{"move":"served","orders":1,"coins":15,"prestige":1}`, `{"move":"settle"}`)
}

func TestCopiesThatHaveDivergedAreBothKept(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		first, second := twoBoxesWithOneGame(t)
		first.post(`{"move":"start"}`)
		first.finishRound()
		for range 5 {
			second.post(`{"move":"fix","coins":1}`, `{"move":"undo"}`)
		}

		first.wantRestore(second.download(), "Kept 1 game twice")
		first.wantRestore(second.download(), "Nothing was added")
		first.pullPlug()
		first.wantFinished(true, false)

		second.post(`{"move":"fix","coins":2}`)
		first.wantRestore(second.download(), "Added later moves to 1 game")
		second.wantRestore(first.download(), "Kept 1 game twice")
		second.wantFinished(false, true)
	})
}

func TestALaterBackupCompletesTheGameInPlay(t *testing.T) {
	t.Parallel()
	for _, restart := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			old, fresh := newRig(t), newRig(t)
			old.post(oneRound, `{"move":"start"}`)
			sleep(3 * time.Second)
			early := old.download()
			old.finishRound()

			fresh.wantRestore(early, "Added 1 game")
			if restart {
				fresh.pullPlug() // It finds the clock running, and pauses it.
			}
			before := fresh.Table.Snapshot().Revision
			fresh.wantRestore(old.download(), "Added later moves to 1 game")
			if now := fresh.Table.Snapshot(); restart && (!now.Over || now.Revision <= before) {
				t.Errorf("on the table: over %t, revision %d after %d", now.Over, now.Revision, before)
			}
			fresh.pullPlug()
			fresh.wantFinished(true)
			fresh.wantRestore(early, "Nothing was added")
		})
	}
}

func TestOnlyARunningClockPutsARestoreOff(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		ahead, behind := twoBoxesWithOneGame(t)
		ahead.post(`{"move":"start"}`)
		ahead.finishRound()
		behind.post(`{"move":"start"}`)

		behind.wantRestore(ahead.download(), "while its clock runs")
		if !behind.Table.Snapshot().Clock.Running {
			t.Error("the restore stopped the clock")
		}
		behind.pullPlug()
		behind.wantRestore(ahead.download(), "Added later moves to 1 game")
	})
}

func TestBackupAndHistoryIncludeUnsavedChanges(t *testing.T) {
	t.Parallel()
	for _, fault := range cardFaults {
		synctest.Test(t, func(t *testing.T) {
			dying, fresh := newRig(t), newRig(t)
			for range 3 {
				dying.post(oneRound, `{"move":"start"}`)
				synctest.Wait()
				fault.set(dying.card, true)
				dying.finishRound()
			}
			h := eveningRig{rig: dying}
			h.do("page players t.player=Red&t.rename=Ruby")
			h.do("import name,colour,points,heat|Example stew,blue,4,1-5")
			dying.wantFinished(true, true, true)

			fresh.restore(dying.download())
			fresh.pullPlug()
			fresh.wantFinished(true, true, true)
			if !slices.Contains(fresh.Roster.Names(), "Ruby") || len(fresh.recipes().Tiles()) != 1 {
				t.Errorf("%s: players %q, tiles %v", fault.name, fresh.Roster.Names(), fresh.recipes().Tiles())
			}
		})
	}
}

func TestThePageSaysWhatABackupLeavesOut(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		leavesOut := func() bool {
			return strings.Contains(r.must(http.MethodGet, "/backup", ""), "leaves out the stored roster.json")
		}
		before := leavesOut()
		r.pullPlug(func() { r.card.Put(t, "data/roster.json", `{"format":2}`) })
		r.post(oneRound)
		if before || !leavesOut() {
			t.Errorf("the page warns of a valid roster: %t; of a newer one: %t", before, leavesOut())
		}
	})
}

func TestARestoreAfterTheGamesWereDeletedDamagesNone(t *testing.T) {
	t.Parallel()
	for _, moveFirst := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			r, other := newRig(t), newRig(t)
			for range 2 {
				other.post(oneRound, `{"move":"start"}`)
				other.finishRound()
			}
			r.post(oneRound, `{"move":"fix","coins":1}`)
			synctest.Wait()
			if err := r.card.Remove("data/games/000001.jsonl"); err != nil {
				t.Fatal(err)
			}
			if moveFirst {
				r.post(`{"move":"fix","coins":2}`)
			}
			r.restore(other.download())
			r.post(`{"move":"fix","coins":3}`)
			r.pullPlug()
			r.wantFinished(false, true, true)
			if _, moves := r.stored(); !strings.Contains(moves[0], `"coins":1`) || !strings.Contains(moves[0], `"coins":3`) {
				t.Errorf("the game in play is %s", moves[0])
			}
		})
	}
}

func TestTheFilesOfAKilledRestoreAreRemovedAtTheNextStart(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r, left := newRig(t), []string{"data/upload.tmp", "data/games/restored-0.tmp"}
		r.pullPlug(func() {
			for _, path := range left {
				r.card.Put(t, path, "half")
			}
		})
		for _, path := range left {
			if _, there := r.card.Files()[path]; there {
				t.Errorf("%s is still there", path)
			}
		}
	})
}

// A partner is one of two boxes that swap backups.
type partner struct {
	*rig
	dice randomgame.Generator
	// answered has the export of a game after each move that this box answered or received in a
	// backup.
	answered map[string]bool
}

type keptBackup struct {
	file     string
	answered map[string]bool
}

func (p *partner) play() {
	var err error
	if state := p.Table.Snapshot().State; state == nil || p.dice.IntN(12) == 0 {
		_, err = p.Table.Begin(p.dice.Setup(games.All.Rules()[p.dice.IntN(len(games.All.Rules()))]))
	} else if p.dice.IntN(6) == 0 || len(state.Offers()) == 0 {
		_, err = p.Table.Submit(table.Request{Move: game.Move(game.Undo)})
	} else {
		_, err = p.Table.Submit(table.Request{Move: p.dice.Move(state)})
	}
	if err == nil && p.Table.Saved(p.t.Context()) {
		p.answered[p.must(http.MethodGet, "/game.jsonl?id="+p.Table.Snapshot().ID, "")] = true
	}
}

func (p *partner) resume() {
	if ids, _ := p.stored(); len(ids) > 0 {
		// Resuming a finished game is refused, and the test does not mind that.
		p.request(http.MethodPost, "/page/history/resume", "t.id="+ids[p.dice.IntN(len(ids))], "Content-Type", formType)
	}
}

func (p *partner) take(backup keptBackup) {
	if strings.Contains(p.restore(backup.file), "while its clock runs") {
		p.pullPlug()
		p.restore(backup.file)
	}
	maps.Copy(p.answered, backup.answered)
	_, before := p.stored()
	p.wantRestore(backup.file, "Nothing was added")
	if _, after := p.stored(); !slices.Equal(before, after) {
		p.t.Errorf("restoring again changed the games from %q to %q", before, after)
	}
}

func (p *partner) wantEveryAnsweredMove() {
	ids, games := p.stored()
	if distinct := slices.Compact(slices.Sorted(slices.Values(ids))); len(distinct) != len(ids) {
		p.t.Errorf("two games have one ID: %q", ids)
	}
	for answered := range p.answered {
		if !slices.ContainsFunc(games, func(g string) bool { return strings.HasPrefix(g, answered) }) {
			p.t.Fatalf("no game begins with\n%s", answered)
		}
	}
}

func TestTwoBoxesThatSwapBackupsLoseNoAnsweredMove(t *testing.T) {
	t.Parallel()
	branched := 0
	for seed := range 12 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				dice := randomgame.NewGenerator(seed)
				boxes := []*partner{{newRig(t), dice, map[string]bool{}}, {newRig(t), dice, map[string]bool{}}}
				var backups []keptBackup
				for range 80 {
					switch p, roll := boxes[dice.IntN(2)], dice.IntN(20); {
					case roll < 3:
						backups = append(backups, keptBackup{p.download(), maps.Clone(p.answered)})
					case roll < 6 && len(backups) > 0:
						p.take(backups[len(backups)-1-dice.IntN(min(len(backups), 3))])
						p.wantEveryAnsweredMove()
					case roll < 8:
						p.resume()
					case roll < 9:
						p.pullPlug()
					default:
						p.play()
					}
				}
				for _, p := range boxes {
					p.pullPlug()
					p.wantEveryAnsweredMove()
					ids, _ := p.stored()
					branched += strings.Count(strings.Join(ids, ""), "~")
				}
			})
		})
	}
	if branched == 0 {
		t.Error("no copies ever diverged, so the test shows little")
	}
}
