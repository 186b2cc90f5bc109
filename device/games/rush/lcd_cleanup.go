package rush

import (
	"slices"
	"time"

	"souschef/device/panel"
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/rush"
	"souschef/hw"
)

// choresFirst is how long after the bell the clean-up says what comes before its figures.
const choresFirst = 6 * time.Second

// cleanup guides the table through a clean-up, one step at a time. Each answer
// is a move at once, so a power cut loses none, and back undoes it.
type cleanup struct {
	gameUI
	// course is what the steps were chosen for.
	course  course
	steps   []step
	at      int
	screen  ui.Screen
	counted bool
	undone  undoneAnswers
	// settle is the last move, with the choices made so far.
	settle game.Object
	// touched is set once a key has been pressed in this step.
	touched bool
	// revision is the table's, when this screen last saw it.
	revision int64
	// outdated, if set, reports whether a figure on the screen has changed since.
	outdated func() bool
}

// course decides which steps a clean-up has.
type course struct{ byOrder, economy, demand bool }

type step struct {
	// moves are those that the step can make.
	moves []string
	open  func()
}

func newCleanup(u gameUI) *cleanup {
	c := &cleanup{gameUI: u}
	c.begin()
	return c
}

// wantedCourse goes on order by order where a phone has begun so, unless the
// totals are being keyed in.
func (c *cleanup) wantedCourse() course {
	v := c.view()
	tallying := c.touched && !c.course.byOrder
	settle, _ := c.Snapshot().Offer("settle")
	return course{
		byOrder: !v.Sheet.Tallied && (v.Economy && c.Settings().On(oneByOneSetting) || anyEntered(v.Sheet) && !tallying),
		economy: v.Economy,
		demand:  slices.ContainsFunc(settle.Fields, func(f game.Field) bool { return f.Name == "special" }),
	}
}

func anyEntered(s rush.Sheet) bool { return s.Counted || s.Served+s.Unfinished > 0 }

func (c *cleanup) begin() {
	c.course, c.counted, c.undone = c.wantedCourse(), c.view().Sheet.Counted, undoneAnswers{}
	served := step{[]string{"served"}, c.askServed}
	switch {
	case !c.course.byOrder:
		c.steps = []step{{[]string{"tally"}, c.askTally}}
	case c.course.economy:
		c.steps = []step{{[]string{"count"}, c.askCount}, served, {[]string{"unfinished"}, c.askUnfinished}}
	default:
		c.steps = []step{served}
	}
	if c.course.economy {
		c.steps = append(c.steps, step{officeMoves, c.askOffice})
	}
	if c.course.demand {
		c.steps = append(c.steps, step{nil, c.askDemand})
	}
	c.steps = append(c.steps, step{nil, c.showWages})

	c.settle = game.Move("settle")
	switch redo := c.Snapshot().Redo; {
	case redo != nil && redo.Move.Name() == "settle":
		c.settle = redo.Move
		c.goTo(len(c.steps) - 1)
	case c.counted && c.startsWithCount():
		c.goTo(1)
	default:
		c.goTo(0)
	}
}

// startsWithCount reports whether the first step is done once the coins are counted.
func (c *cleanup) startsWithCount() bool { return c.course.economy || !c.course.byOrder }

var _ panel.Correctable = (*cleanup)(nil)

// Corrected implements [panel.Correctable]. Orders that are being entered rest on no
// other move, so they go on. Any other step is asked again, with the new figures.
func (c *cleanup) Corrected() {
	switch {
	case c.wantedCourse() != c.course:
		c.begin()
	case !slices.Contains(c.steps[c.at].moves, "served"):
		clear(c.undone)
		c.goTo(c.at)
	}
}

func (c *cleanup) Draw() lcd.Page {
	c.syncWithTable()
	if until := c.firstQuestionAt(); c.Now().Before(until) {
		c.RedrawAt(until)
		return lcd.Rows(c.Say("cleanup.first"))
	}
	return c.screen.Draw()
}

func (c *cleanup) Press(key hw.Key) {
	c.syncWithTable()
	c.touched = true
	c.screen.Press(key)
	c.revision = c.Snapshot().Revision
}

func (c *cleanup) Help() []string { return c.screen.Help() }

// Unwrap implements [ui.Wrapper].
func (c *cleanup) Unwrap() ui.Screen { return c.screen }

// firstQuestionAt is when the first question takes the place of what must be done before
// it. It is zero if nothing need be said. A key brings the question at once, and acts on it.
func (c *cleanup) firstQuestionAt() time.Time {
	news := c.Snapshot().News
	if c.at > 0 || c.touched || c.course.byOrder || !c.course.economy || len(news) == 0 || news[len(news)-1].Notices[0].Code == game.Undo {
		return time.Time{}
	}
	return news[len(news)-1].At.Add(choresFirst)
}

// syncWithTable keeps in step with what is entered or undone from a phone or the menu.
func (c *cleanup) syncWithTable() {
	if c.wantedCourse() != c.course {
		c.begin()
	}
	if revision := c.Snapshot().Revision; revision != c.revision {
		c.revision = revision
		clear(c.undone) // They may have been entered again, and must not count twice.
	}
	if c.outdated != nil && c.outdated() {
		c.goTo(c.at)
	}
	counted := c.view().Sheet.Counted
	if counted == c.counted || !c.startsWithCount() {
		return
	}
	c.counted = counted
	if !counted {
		c.goTo(0)
	} else if c.at == 0 && (c.course.byOrder || c.view().Sheet.Tallied) {
		c.next()
	}
}

func (c *cleanup) goTo(at int) {
	c.at, c.outdated, c.touched = at, nil, false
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
	case made < c.at-1, table.IsCorrection(last) && c.at > 0:
		c.goTo(c.at - 1)
	case table.IsCorrection(last):
		c.Undo()
	case c.bellJustRang():
		c.keepBell()
	case c.undoLast():
		c.goTo(min(made, c.at))
	}
}

// bellJustRang reports whether the last move is a bell that rang by itself.
func (u gameUI) bellJustRang() bool {
	last := u.lastMove()
	return last.Name() == "time-up" && milliseconds(last.Int("ms")) >= seconds(u.view().RoundS)
}

// keepBell stands in for the undo of such a bell, which would give a round with no time to play in.
func (u gameUI) keepBell() {
	u.Open(ui.Plain{Page: u.Saying("slips.bell"), About: u.Say("about.bell"), Back: u.Close, OK: func() {
		u.Close()
		u.OpenLatestMoves()
	}})
}

// lastMove is nil if there is nothing to undo.
func (u gameUI) lastMove() game.Object {
	if undo := u.Snapshot().Undo; undo != nil {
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
func (c *cleanup) ask(form ui.Form) {
	if form.Cancel == nil {
		form.Cancel = c.back
	}
	c.screen = c.NewForm(form)
}

// enter makes the step's move, and goes on.
func (c *cleanup) enter(move game.Object) {
	if c.Play(move) {
		c.next()
	}
}

func (c *cleanup) askTally() {
	offer, _ := c.Snapshot().Offer("tally")
	given := offer.Move
	if undone := c.undone["tally"]; len(undone) > 0 {
		given = undone[0]
	}
	c.ask(ui.Form{Path: []string{"tally"}, Given: given, Fields: offer.Fields, Guesses: true, Done: c.enter})
}

func (c *cleanup) askDemand() {
	menu := c.yesOrNo(func(met bool) {
		c.settle = c.settle.With("special", met)
		c.next()
	})
	if c.settle.Bool("special") {
		menu.Cursor = 1
	}
	demand := c.Say("needed.special", "demand", c.view().Goal.Special)
	menu.Cancel, menu.About = c.back, c.Say("about.demand")
	c.screen = titledMenu{menu, func() string { return c.InTurn(c.Say("ask.settle/special"), demand) }}
}

// courseItems is the menu's way between the two kinds of clean-up, while nothing has been entered.
func (u gameUI) courseItems(v rush.View) []ui.Item {
	if v.Phase != rush.Cleanup || v.TimerOnly() || !v.Economy || anyEntered(v.Sheet) {
		return nil
	}
	byOrder, label := u.Settings().On(oneByOneSetting), "cleanup.by-order"
	if byOrder {
		label = "cleanup.by-tally"
	}
	return []ui.Item{{Label: u.Say(label), Choose: func() {
		u.Settings().Set(oneByOneSetting, !byOrder)
		u.CloseAll()
		u.TellSaved()
	}}}
}
