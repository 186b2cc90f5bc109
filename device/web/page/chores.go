package page

import (
	"slices"
	"sync"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// choreReach is how many moves a chore stays up for if nobody ticks it off. It is
// within the entries that the log has at hand, so looking for chores replays nothing.
const choreReach = 40

// ExtraChores is a [Game] that has more to do on the table than its notices' cues tell.
type ExtraChores interface {
	// Chore gives what a notice leaves to do, if anything.
	Chore(game.Notice) (chore game.Notice, found bool)
}

// A chore is what one move has left to do on the table.
type chore struct {
	Game  string
	Entry int
	Tasks []game.Notice
}

// doneChores are those that have been ticked off, on any phone.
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

// chores gives those still to do, oldest first. They come from the moves that
// stand, so an undo or a correction takes its chore away.
func (s *Site) chores(now *table.Snapshot) []chore {
	if now.Over {
		return nil
	}
	var open []chore
	extra, _ := s.options.Games[now.Game()].(ExtraChores)
	reach := choreReach
	for entry := range now.Log.Backward() {
		c := chore{now.ID, entry.Number, tasksOf(entry.Notices, extra)}
		if len(c.Tasks) > 0 && !s.ticked.has(c) {
			open = slices.Insert(open, 0, c)
		}
		if reach--; reach == 0 {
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

// tickOff takes a chore off every phone. One that has gone already is no fault.
func (s *Site) tickOff(sent ui.Submission) (ui.Reply, error) {
	for _, c := range s.chores(s.Snapshot()) {
		if c.Game == sent.Values.Text("id") && c.Entry == sent.Values.Int("entry") {
			s.ticked.add(c)
			s.options.Table.Refresh()
		}
	}
	return ui.Reply{}, nil
}
