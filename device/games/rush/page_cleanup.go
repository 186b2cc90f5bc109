package rush

import (
	"slices"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
	"souschef/game/rush"
)

// cleanupSheet is the sheet that all players fill in at once. What a tally has made needless is zero.
type cleanupSheet struct {
	Round, Served, Unfinished int
	Heading                   previewHeading

	Tally, Orders, Entered, Office, Settle, Goals, ToTimer ui.Fragment
	// Seen keeps another player's last order from being settled by someone who has not seen it.
	Seen int64
	// Preview is a dry run of settling now. It is nil if the rules refuse that.
	Preview *account
	// Refusal then says why.
	Refusal string
}

type previewHeading struct {
	Economy bool
	// Unsure is set until the coins are counted.
	Unsure  bool
	Special string
}

func newCleanupSheet(scene *ui.Scene, v rush.View) *cleanupSheet {
	now := scene.Snapshot
	settle, _ := now.Offer("settle")
	if !v.Sheet.Counted { // It is too soon to say who leaves.
		settle.Fields = table.WithoutField(settle.Fields, "unpaid")
	}
	heading := previewHeading{v.Economy, v.Economy && !v.Sheet.Counted, v.Goal.Special}
	c := &cleanupSheet{
		Round: v.Round, Served: v.Sheet.Served, Unfinished: v.Sheet.Unfinished, Heading: heading,
		Seen: now.Revision, Entered: enteredFragment(scene, v), Goals: goalsFragment(v),
		Tally: tallyFragment(now, v), ToTimer: ui.FragmentOf("forms", timerSwitch{now.OffersNamed("log"), v.Economy}, switchToTimer),
		Settle: ui.FragmentOf("settle", settling{settle, v.Economy, heading.Unsure}, newSettleForm),
	}
	var err error
	if c.Preview, err = previewAccount(now.State, scene.Previewed(settle)); err != nil {
		c.Refusal = ui.Explain(scene.Words, err)
	}
	if v.Economy {
		c.Office = ui.FragmentOf("cleanup-office", cleanupOffice{now.OffersNamed("count"), now.OffersNamed(officeForms...), v.Sheet.Counted}, newCleanupOffice)
	}
	if !v.Sheet.Tallied {
		c.Orders = ui.FragmentOf("order-entry", orderEntry{Offers: now.OffersNamed("served", "unfinished"), Seats: scene.Seats(), Economy: v.Economy}, newOrderEntry)
	}
	return c
}

// tallyEntry is the form that reads the clean-up off the table.
type tallyEntry struct {
	Round            int
	Economy, Tallied bool
	// Unfolded is set unless the last round went order by order.
	Unfolded bool
	// Replaces is set if orders have been entered.
	Replaces bool
	Offer    game.Offer
	Form     ui.Form
}

func tallyFragment(now *table.Snapshot, v rush.View) ui.Fragment {
	t := tallyEntry{Round: v.Round, Economy: v.Economy, Tallied: v.Sheet.Tallied, Unfolded: len(v.Settled) == 0 || lastAccount(v).Tallied}
	t.Offer, _ = now.Offer("tally")
	t.Replaces = v.Sheet.Served+v.Sheet.Unfinished > 0
	// The keys need a guess to step from. Here a figure is as quickly typed, and a guess that is overlooked would be a slip.
	t.Offer.Fields = slices.Clone(t.Offer.Fields)
	for i := range t.Offer.Fields {
		t.Offer.Fields[i].Default = nil
	}
	return ui.FragmentOf("tally", t, func(scene *ui.Scene, t tallyEntry) tallyEntry {
		t.Form = scene.Form(t.Offer)
		t.Form.Label, t.Form.Primary = scene.Words.Say("page.enter-tally"), true
		t.Form.Confirm = either(t.Replaces, scene.Words.Say("page.really-tally"), "")
		return t
	})
}

// orderEntry is the forms for one order, and for several at once.
type orderEntry struct {
	Offers  []game.Offer
	Seats   []ui.Option
	Economy bool
	Totals  []ui.Form
}

func newOrderEntry(scene *ui.Scene, o orderEntry) orderEntry {
	for _, offer := range o.Offers {
		form := scene.Form(forSeveral(offer))
		form.Label = scene.Words.Say("page.several." + offer.Move.Name())
		o.Totals = append(o.Totals, form)
	}
	return o
}

type cleanupOffice struct {
	// Count is empty after a tally.
	Count, Purchases []game.Offer
	Counted          bool
}

type officeCard struct{ Count, Purchases []ui.Form }

func newCleanupOffice(scene *ui.Scene, o cleanupOffice) officeCard {
	card := officeCard{scene.Forms(o.Count), scene.Forms(o.Purchases)}
	for i := range card.Count {
		card.Count[i].Primary = !o.Counted
	}
	return card
}

type settling struct {
	Offer             game.Offer
	PaysWages, Unsure bool
}

func newSettleForm(scene *ui.Scene, s settling) ui.Form {
	form := scene.Form(s.Offer)
	if form.Primary = true; !s.PaysWages {
		form.Label = scene.Words.Say("page.close-round")
	}
	if s.Unsure {
		form.Confirm = scene.Words.Say("page.really-settle")
	}
	return form
}

// forSeveral widens what is likely of one order's rewards to what is likely of a round's.
func forSeveral(offer game.Offer) game.Offer {
	orders := table.Field(offer.Fields, "orders").Likely
	offer.Fields = slices.Clone(offer.Fields)
	for i, field := range offer.Fields {
		if field.Name != "orders" && field.Likely != nil && orders != nil {
			offer.Fields[i].Likely = &game.Range{Min: field.Likely.Min, Max: field.Likely.Max * orders.Max}
		}
	}
	return offer
}

// timerClosing is a timer game's clean-up.
type timerClosing struct {
	Settle ui.Form
	// AsksResult is set in the last round.
	AsksResult bool
}

func newTimerClosing(scene *ui.Scene) *timerClosing {
	settle, _ := scene.Snapshot.Offer("settle")
	form := newSettleForm(scene, settling{Offer: settle})
	form.Seen = scene.Snapshot.Revision
	return &timerClosing{form, len(settle.Fields) > 0}
}
