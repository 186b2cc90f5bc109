package rush

import (
	"slices"

	"souschef/device/panel/lcd"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/rush"
	"souschef/hw"
)

// payday says what to do with the pieces, one chore a page. It draws a dry run,
// and settles the round only at OK on the last page.
type payday struct {
	gameUI
	// cleanup is not embedded, or a payday would unwrap to itself.
	cleanup *cleanup
	page    int
	// shown is the revision that the pages were last turned for.
	shown int64
}

type chore struct {
	rows []string
	// hints take turns with the first row.
	hints []string
	// about is the ID of the message that explains it.
	about string
	// step, if set, is what minus and plus do.
	step func(hw.Key)
}

func (c *cleanup) showWages() { c.screen = &payday{gameUI: c.gameUI, cleanup: c} }

func (p *payday) Draw() lcd.Page {
	now := p.chores()[p.page]
	if p.Size().Tall() {
		return p.Squeeze(slices.Concat(now.rows, now.hints))
	}
	return p.Squeeze(append([]string{p.InTurn(append([]string{now.rows[0]}, now.hints...)...)}, now.rows[1:]...))
}

func (p *payday) Press(key hw.Key) {
	switch chores := p.chores(); {
	case key == hw.KeyOK && p.page == len(chores)-1:
		p.Play(p.cleanup.settle)
	case key == hw.KeyOK:
		p.page++
	case key == hw.KeyBack && p.page == 0:
		p.cleanup.back()
	case key == hw.KeyBack:
		p.page--
	case key.Step() != 0 && chores[p.page].step != nil:
		chores[p.page].step(key)
	}
}

func (p *payday) Help() []string { return []string{p.Say(p.chores()[p.page].about)} }

// chores returns to the first page when a phone has changed the figures.
func (p *payday) chores() []chore {
	if revision := p.Snapshot().Revision; revision != p.shown {
		p.page, p.shown = 0, revision
	}
	a, err := previewAccount(p.Snapshot().State, p.cleanup.settle)
	if err != nil { // Those who were chosen to leave no longer must.
		p.cleanup.settle = p.cleanup.settle.With("unpaid", nil)
		a, err = previewAccount(p.Snapshot().State, p.cleanup.settle)
	}
	switch {
	case err != nil:
		return []chore{{rows: p.Size().Wrap(p.Words().Error(err)), about: "about.wages"}}
	case !a.Economy():
		return []chore{p.chore("orders", "total", a.Settlement.Orders)}
	}
	return slices.Concat(p.colourChores(a), p.coinChores(a), p.glassChores(a), p.markerChores(a))
}

func (u gameUI) chore(name string, namesAndValues ...any) chore {
	return chore{rows: lcd.Rows(u.Say("chore."+name, namesAndValues...)), about: "about." + name}
}

// colourChores asks for the colours when a game's first glass is about to leave.
func (p *payday) colourChores(a *account) []chore {
	v := p.view()
	leftBefore := slices.ContainsFunc(v.Settled, func(s rush.Sheet) bool { return len(s.Settlement.Unpaid) > 0 })
	if len(a.Settlement.Unpaid) == 0 || leftBefore || coloursKnown(v) {
		return nil
	}
	ask := p.chore("colours")
	ask.hints = []string{p.Say("chore.name-colours")}
	ask.step = func(hw.Key) { p.askColours() }
	return []chore{ask}
}

func (p *payday) coinChores(a *account) []chore {
	var chores []chore
	s := a.Settlement
	if a.Rewards > 0 {
		chores = append(chores, p.chore("rewards", "coins", a.Rewards, "cash", s.Cash))
	}
	pay := p.chore("wages", "paid", s.Paid, "left", s.Coins)
	if s.Paid < s.Bill {
		pay = p.chore("short", "bill", s.Bill, "paid", s.Paid, "left", s.Coins)
	}
	return append(chores, pay)
}

func (p *payday) glassChores(a *account) []chore {
	var chores []chore
	v, unpaid := p.view(), a.Settlement.Unpaid
	if back := slices.DeleteFunc(slices.Clone(v.Unpaid), func(glass string) bool { return slices.Contains(unpaid, glass) }); len(back) > 0 {
		returning := p.chore("return")
		returning.rows = append(returning.rows, p.glassNames(v, back)...)
		chores = append(chores, returning)
	}
	if len(unpaid) == 0 {
		return chores
	}
	leaving := p.chore("leave")
	leaving.rows = append(leaving.rows, p.glassNames(v, unpaid)...)
	if offer, _ := p.Snapshot().Offer("settle"); slices.ContainsFunc(offer.Fields, func(f game.Field) bool { return f.Name == "unpaid" }) {
		leaving.hints = []string{p.Say("chore.swap")}
		leaving.step = func(key hw.Key) { p.swapLeavers(key, a, table.Field(offer.Fields, "unpaid").Parts[0].Options) }
	}
	return append(chores, leaving)
}

func (p *payday) markerChores(a *account) []chore {
	var chores []chore
	s := a.Settlement
	marker := s.PrestigeBefore
	if a.Tallied { // The players have moved it for the orders.
		marker = p.view().Prestige
	}
	if marker != s.Prestige {
		chores = append(chores, p.chore("marker", "unpaid", a.Tallied, "from", marker, "to", s.Prestige))
	}
	if a.Collapsed() {
		chores = append(chores, p.chore("collapse"))
	}
	return chores
}

// swapLeavers steps to the next choice of who leaves that the rules accept.
func (p *payday) swapLeavers(key hw.Key, a *account, candidates []string) {
	// Glasses with one owner and one claim are alike, so only their number matters.
	type likeness struct {
		owner, group string
		coins        int
	}
	var kinds [][]string
	index := map[likeness]int{}
	for _, wage := range slices.Backward(a.Settlement.Wages) {
		if !slices.Contains(candidates, wage.Glass) {
			continue
		}
		like := likeness{a.Owner(wage.Glass), wage.Group, wage.Coins}
		if _, seen := index[like]; !seen {
			index[like], kinds = len(kinds), append(kinds, nil)
		}
		kinds[index[like]] = append(kinds[index[like]], wage.Glass)
	}
	choices := selections(kinds, len(a.Settlement.Unpaid))
	at := max(slices.IndexFunc(choices, func(glasses []string) bool {
		return slices.Equal(slices.Sorted(slices.Values(glasses)), a.Settlement.Unpaid)
	}), 0)
	for range choices {
		at = key.Cycle(at, len(choices))
		settle := p.cleanup.settle.With("unpaid", game.List(choices[at]...))
		if _, _, err := p.Snapshot().State.Apply(settle); err == nil {
			p.cleanup.settle = settle
			return
		}
	}
}

// selections lists the ways to take n items, each kind from its start.
func selections(kinds [][]string, n int) [][]string {
	switch {
	case n == 0:
		return [][]string{nil}
	case len(kinds) == 0:
		return nil
	}
	var all [][]string
	for taken := min(n, len(kinds[0])); taken >= 0; taken-- {
		for _, rest := range selections(kinds[1:], n-taken) {
			all = append(all, slices.Concat(kinds[0][:taken], rest))
		}
	}
	return all
}
