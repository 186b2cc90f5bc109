package page

import (
	"slices"
	"sync"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// choreLookback is for how many moves a chore stays visible unless it is marked done.
// The log caches at least that many entries, so finding chores needs no replay.
const choreLookback = 40

// ExtraChores is a [Game] that has chores besides the notices with [game.CueChore].
type ExtraChores interface {
	// Chore returns the chore that follows from a notice, if there is one.
	Chore(game.Notice) (chore game.Notice, found bool)
}

// A chore is what the players must do on the physical table after one move.
type chore struct {
	Game  string
	Entry int
	Tasks []game.Notice
}

// doneChores records the chores that have been marked done, on any phone.
type doneChores struct {
	mu      sync.Mutex
	game    string
	entries []int
}

func (d *doneChores) has(c chore) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.game == c.Game && slices.Contains(d.entries, c.Entry)
}

func (d *doneChores) add(c chore) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.game != c.Game {
		d.game, d.entries = c.Game, nil
	}
	d.entries = append(d.entries, c.Entry)
}

// chores returns the open chores, oldest first. They are derived from the log, so
// undoing or correcting a move also removes its chore.
func (s *Site) chores(now *table.Snapshot) []chore {
	if now.Over {
		return nil
	}
	var open []chore
	extra, _ := s.options.Games[now.Game()].(ExtraChores)
	remaining := choreLookback
	for entry := range now.Log.Backward() {
		c := chore{now.ID, entry.Number, tasksOf(entry.Notices, extra)}
		if len(c.Tasks) > 0 && !s.doneChores.has(c) {
			open = slices.Insert(open, 0, c)
		}
		if remaining--; remaining == 0 {
			break
		}
	}
	return open
}

func tasksOf(notices []game.Notice, extra ExtraChores) []game.Notice {
	var tasks []game.Notice
	for _, notice := range notices {
		if notice.Cue == game.CueChore {
			tasks = append(tasks, notice)
		} else if extra != nil {
			if task, found := extra.Chore(notice); found {
				tasks = append(tasks, task)
			}
		}
	}
	return tasks
}

// completeChore marks a chore done on every phone. It is not an error if it has already gone.
func (s *Site) completeChore(sent ui.Submission) (ui.Reply, error) {
	for _, c := range s.chores(s.Snapshot()) {
		if c.Game == sent.Values.Text("id") && c.Entry == sent.Values.Int("entry") {
			s.doneChores.add(c)
			s.options.Table.Refresh()
		}
	}
	return ui.Reply{}, nil
}
