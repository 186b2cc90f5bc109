package app

import (
	"cmp"
	"slices"
	"sync"

	"souschef/device/store/documents"
	"souschef/device/table"
	"souschef/game"
)

const (
	// choreLookback is how many of the latest entries are searched for chores. The log
	// caches at least that many, so the search needs no replay.
	choreLookback = 40
	// correctionLookback is the same for corrections.
	correctionLookback = 10
)

// A Chore is something that the players must do with the pieces.
type Chore struct {
	// Subject names the pieces. A later chore with the same subject replaces this one.
	Subject string
	// In returns the instruction as it reads in a view of the game. It reports false
	// if the view shows that the chore is done, or out of date.
	In func(view any) (instruction game.Notice, due bool)
	// Lasting keeps a correction's chore open however many moves follow.
	Lasting bool
}

// ChoreWhile returns a chore that is due while a value stays what it is in the view now.
func ChoreWhile[View any, T comparable](subject string, instruction game.Notice, now View, value func(View) T) Chore {
	then := value(now)
	return Chore{Subject: subject, In: func(view any) (game.Notice, bool) {
		v, _ := view.(View)
		return instruction, value(v) == then
	}}
}

// A ChoreFinder returns the chores that an entry leaves.
type ChoreFinder func(table.Entry) []Chore

// cuedChores is the [ChoreFinder] of a game that has none of its own.
func cuedChores(entry table.Entry) (chores []Chore) {
	for _, notice := range entry.Notices {
		if notice.Cue == game.CueChore {
			chores = append(chores, Chore{Subject: notice.Code, In: func(any) (game.Notice, bool) { return notice, true }})
		}
	}
	return chores
}

// A ChoreList is what is left to do after one move or one correction.
type ChoreList struct {
	// Game is the game's ID, and Line the move's line in the game file.
	Game         string
	Line         int
	Instructions []game.Notice

	subjects []string
}

// DoneChores records the chores of one game that the players have marked as done.
type DoneChores struct {
	Game string `json:"game"`
	// UpTo has, for each subject, the line up to which its chores are done.
	UpTo map[string]int `json:"up_to,omitempty"`
}

// LoadDoneChores loads the document for [Options.DoneChores].
func LoadDoneChores(docs *documents.Store) *documents.Doc[DoneChores] {
	return documents.Load(docs, "chores", DoneChores{})
}

// Chores lists what is left to do with the pieces of the game in play. It works that out
// from the entries and the corrections that stand, so an undo needs no code here.
type Chores struct {
	table *table.Table
	games map[string]GameAdvice
	done  *documents.Doc[DoneChores]

	mu sync.Mutex
	// compared caches the chores of the latest corrections.
	compared map[correctionKey][]Chore
}

type correctionKey struct {
	began int64
	line  int
}

// Open returns the open chores, the oldest first.
func (c *Chores) Open(now *table.Snapshot) []ChoreList {
	if now.State == nil || now.Over {
		return nil
	}
	search := choreSearch{game: now.ID, replaced: map[string]bool{}, views: []func() any{func() any { return now.View }}}
	if done := c.done.Get(); done.Game == now.ID {
		search.done = done.UpTo
	}
	corrections, find := c.ofCorrections(now), c.games[now.Game()].Chores
	if find == nil {
		find = cuedChores
	}
	for entry := range now.Log.Backward() {
		for ; len(corrections) > 0 && corrections[0].line >= entry.Line(); corrections = corrections[1:] {
			search.add(corrections[0].line, corrections[0].chores)
		}
		search.add(entry.Line(), find(entry))
		if search.views = append(search.views, sync.OnceValue(entry.After.View)); search.exhausted() {
			break
		}
	}
	for _, older := range corrections {
		search.add(older.line, older.chores)
	}
	slices.SortFunc(search.open, func(a, b ChoreList) int { return cmp.Compare(a.Line, b.Line) })
	return search.open
}

// Complete marks a list as done. It is not an error if the list has already gone.
func (c *Chores) Complete(gameID string, line int) {
	open := c.Open(c.table.Snapshot())
	i := slices.IndexFunc(open, func(list ChoreList) bool { return list.Game == gameID && list.Line == line })
	if i < 0 {
		return
	}
	c.done.Update(func(done DoneChores) DoneChores {
		if done.Game != gameID || done.UpTo == nil {
			done = DoneChores{Game: gameID, UpTo: map[string]int{}}
		}
		for _, subject := range open[i].subjects {
			done.UpTo[subject] = line
		}
		return done
	})
	c.table.Refresh()
}

type correctionChores struct {
	line   int
	chores []Chore
}

// ofCorrections returns what the latest corrections left to put right, the latest first.
// A single edit has nothing, since only a proposal knows what the table did after the slip.
func (c *Chores) ofCorrections(now *table.Snapshot) (latest []correctionChores) {
	c.mu.Lock()
	defer c.mu.Unlock()
	compared := map[correctionKey][]Chore{}
	for made := range now.Log.Corrections() {
		key := correctionKey{now.Began, made.Number}
		chores, known := c.compared[key]
		if !known && made.Move.Name() == game.Correct {
			chores = c.games[now.Game()].changes(made.Before(), made.After(), made.Move.Group("pieces")).Chores
		}
		compared[key] = chores
		if latest = append(latest, correctionChores{made.Number, chores}); len(latest) == correctionLookback {
			break
		}
	}
	c.compared = compared
	return latest
}

// A choreSearch collects the open chores, going from the present into the past.
type choreSearch struct {
	game string
	done map[string]int
	// views are the present view, and that after each entry that the search has passed.
	views []func() any
	// replaced has the subjects of the chores that the search has passed.
	replaced map[string]bool
	open     []ChoreList
}

func (s *choreSearch) exhausted() bool { return len(s.views) > choreLookback }

// add lists those of a line's chores that are open.
func (s *choreSearch) add(line int, chores []Chore) {
	for _, chore := range chores {
		if !s.isOpen(line, chore) {
			continue
		}
		i := slices.IndexFunc(s.open, func(list ChoreList) bool { return list.Line == line })
		if i < 0 {
			i, s.open = len(s.open), append(s.open, ChoreList{Game: s.game, Line: line})
		}
		instruction, _ := chore.In(s.views[0]())
		list := &s.open[i]
		list.Instructions, list.subjects = append(list.Instructions, instruction), append(list.subjects, chore.Subject)
	}
	for _, chore := range chores {
		s.replaced[chore.Subject] = true
	}
}

func (s *choreSearch) isOpen(line int, chore Chore) bool {
	if s.replaced[chore.Subject] || s.done[chore.Subject] >= line || s.exhausted() && !chore.Lasting {
		return false
	}
	return !slices.ContainsFunc(s.views, func(view func() any) bool {
		_, due := chore.In(view())
		return !due
	})
}
