package rush

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/game/rush"
)

// cleanup guides the table through a clean-up, one step at a time. Each answer
// is a move at once, so a power cut loses none, and back undoes it.
type cleanup struct {
	ui
	steps   []step
	at      int
	screen  panel.Screen
	counted bool
	economy bool
	undone  undoneAnswers
	// revision is the table's, when this screen last saw it.
	revision int64
	// outdated, if set, reports whether a figure on the screen has changed since.
	outdated func() bool
}

type step struct {
	// moves are those that the step can make.
	moves []string
	open  func()
}

var officeMoves = []string{"upgrade", "rehire", "repair"}

func newCleanup(u ui) *cleanup {
	c := &cleanup{ui: u}
	c.begin()
	return c
}

func (c *cleanup) begin() {
	u := c.ui
	c.counted, c.economy, c.undone = u.view().Sheet.Counted, u.view().Economy, undoneAnswers{}
	c.steps = []step{{[]string{"served"}, c.askServed}, {nil, c.askSettle}}
	if u.view().Economy {
		c.steps = []step{
			{[]string{"count"}, c.askCount},
			{[]string{"served"}, c.askServed},
			{[]string{"unfinished"}, c.askUnfinished},
			{officeMoves, c.askOffice},
			{nil, c.showWages},
		}
	}
	if u.view().TimerOnly() || u.view().Sheet.Tallied {
		c.steps = []step{{nil, c.askSettle}}
	}
	switch _, reopened := u.undoneSettle(); {
	case reopened:
		c.goTo(len(c.steps) - 1)
	case c.counted:
		c.goTo(c.stepOf("served"))
	default:
		c.goTo(0)
	}
}

// Mended implements [panel.Mendable]. Orders that are being entered rest on no
// other move, so they go on. Any other step is asked again, with the new figures.
func (c *cleanup) Mended() {
	switch {
	case c.view().Economy != c.economy:
		c.begin()
	case c.at != c.stepOf("served"):
		clear(c.undone)
		c.goTo(c.at)
	}
}

func (c *cleanup) Draw() lcd.Page {
	c.syncWithTable()
	return c.screen.Draw()
}

// Unwrap implements [panel.Wrapper].
func (c *cleanup) Unwrap() panel.Screen { return c.screen }

func (c *cleanup) Press(key panel.Key) {
	c.syncWithTable()
	c.screen.Press(key)
	c.revision = c.Snapshot().Revision
}

// syncWithTable keeps in step with what is entered or undone from a phone or the menu.
func (c *cleanup) syncWithTable() {
	if revision := c.Snapshot().Revision; revision != c.revision {
		c.revision = revision
		clear(c.undone) // They may have been entered again, and must not count twice.
	}
	if c.outdated != nil && c.outdated() {
		c.goTo(c.at)
	}
	counted := c.view().Sheet.Counted
	if counted == c.counted || !c.view().Economy {
		return
	}
	c.counted = counted
	if !counted {
		c.goTo(0)
	} else if c.at == 0 {
		c.next()
	}
}

func (c *cleanup) goTo(at int) {
	c.at, c.outdated = at, nil
	c.steps[at].open()
}

func (c *cleanup) next() {
	for _, name := range c.steps[c.at].moves {
		delete(c.undone, name)
	}
	c.goTo(c.at + 1)
}

// back returns to the step before, and undoes what was entered there or here.
// A correction is no answer to a step, so it is undone only from the first.
func (c *cleanup) back() {
	last := c.lastMove()
	switch made := c.stepOf(last.Name()); {
	case made < c.at-1, table.IsMending(last) && c.at > 0:
		c.goTo(c.at - 1)
	case table.IsMending(last):
		c.Undo()
	case last.Name() == "time-up" && milliseconds(last.Int("ms")) >= seconds(c.view().RoundS):
		c.keepBell()
	case c.undoLast():
		c.goTo(min(made, c.at))
	}
}

// keepBell is for a bell that rang by itself. Undoing it would give a round with no time to play in.
func (c *cleanup) keepBell() {
	c.Open(panel.Plain{Page: c.Saying("slips.bell"), Back: c.Close, OK: func() {
		c.Close()
		c.OpenLatestMoves()
	}})
}

// lastMove is nil if there is nothing to undo.
func (c *cleanup) lastMove() game.Object {
	if undo := c.Snapshot().Undo; undo != nil {
		return undo.Move
	}
	return nil
}

// undoLast undoes the last move, and keeps it to be proposed again. It reports
// whether the undo was accepted and the game is still in the clean-up.
func (c *cleanup) undoLast() bool {
	last := c.lastMove()
	if !c.Play(game.Move(game.Undo)) {
		return false
	}
	c.undone.keep(last)
	return c.view().Phase == rush.Cleanup
}

// stepOf gives the step that makes a move. The bell comes before them all, and
// a move from the menu counts as made here.
func (c *cleanup) stepOf(move string) int {
	if move == "time-up" {
		return -1
	}
	if i := slices.IndexFunc(c.steps, func(s step) bool { return slices.Contains(s.moves, move) }); i >= 0 {
		return i
	}
	return c.at
}

// ask shows a form in the place of the step.
func (c *cleanup) ask(form panel.Form) {
	if form.Cancel == nil {
		form.Cancel = c.back
	}
	c.screen = c.NewForm(form)
}

func (c *cleanup) askCount() {
	offer, _ := c.Snapshot().Offer("count")
	c.ask(panel.Form{Path: []string{"count"}, Given: c.undone.first(offer), Fields: offer.Fields, Done: c.enter})
}

// enter makes the step's move, and goes on.
func (c *cleanup) enter(move game.Object) {
	if c.Play(move) {
		c.next()
	}
}

// askHowMany asks for the number of orders that a move is about, where 0 is
// allowed and makes no move.
func (c *cleanup) askHowMany(offer game.Offer, entered func(rush.Sheet) int, then func(orders int)) {
	shown := entered(c.view().Sheet)
	c.outdated = func() bool { return entered(c.view().Sheet) != shown }
	orders := table.Field(offer.Fields, "orders")
	orders.Min, orders.Default, orders.Optional = 0, 0, false
	c.ask(panel.Form{
		Path: []string{offer.Move.Name()}, Args: game.Object{"entered": shown},
		Given: c.undone.total(offer), Fields: []game.Field{orders},
		Done: func(answer game.Object) {
			c.outdated = nil
			if answer.Int(orders.Name) == 0 {
				c.next()
				return
			}
			then(answer.Int(orders.Name))
		},
	})
}

func (c *cleanup) askUnfinished() {
	offer, _ := c.Snapshot().Offer("unfinished")
	c.askHowMany(offer, func(s rush.Sheet) int { return s.Unfinished }, func(orders int) {
		c.ask(panel.Form{
			Path: []string{"unfinished"}, Given: c.undone.total(offer).With("orders", orders),
			Fields: table.WithoutField(offer.Fields, "orders"), Cancel: c.askUnfinished, Done: c.enter,
		})
	})
}

func (c *cleanup) askOffice() {
	menu := c.NewMenu(c.Say("cleanup.office"), nil)
	menu.Cancel = c.back
	menu.Items = func() []panel.Item {
		items := []panel.Item{{Label: c.Say("cleanup.nothing-more"), Choose: c.next}}
		for _, item := range c.OfferItems(c.Snapshot().OffersNamed(officeMoves...)) {
			items = append(items, panel.Item{Label: item.Label, Choose: func() {
				menu.Cursor = 0
				item.Choose()
			}})
		}
		return items
	}
	c.screen = menu
}

func (c *cleanup) Help() []string { return c.screen.Help() }
