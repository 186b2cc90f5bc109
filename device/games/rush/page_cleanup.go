package rush

import (
	"slices"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
	"souschef/game/rush"
)

// cleanupSheet is the sheet that all players fill in at once. After a tally, the fields that it replaces are zero.
type cleanupSheet struct {
	Round, Served, Unfinished int
	Heading                   previewHeading

	Tally, Orders, Entered, Office, Settle, Goals, ToTimer ui.Fragment
	// Seen is the revision shown, so that settling is refused if another order has been entered since.
	Seen int64
	// Preview is a dry run of settling now. It is nil if the rules refuse that.
	Preview *account
	// Refusal says why Preview is nil.
	Refusal string
}

type previewHeading struct {
	Economy bool
	// Uncounted is set until the coins are counted.
	Uncounted bool
	Special   string
}

func newCleanupSheet(scene *ui.Scene, v rush.View) *cleanupSheet {
	now := scene.Snapshot
	settle, _ := now.Offer("settle")
	if !v.Sheet.Counted { // Which glasses go unpaid is not known until the coins are counted.
		settle.Fields = table.WithoutField(settle.Fields, "unpaid")
	}
	heading := previewHeading{v.Economy, v.Economy && !v.Sheet.Counted, v.Goal.Special}
	c := &cleanupSheet{
		Round: v.Round, Served: v.Sheet.Served, Unfinished: v.Sheet.Unfinished, Heading: heading,
		Seen: now.Revision, Entered: enteredFragment(scene, v), Goals: goalsFragment(v),
		Tally: tallyFragment(now, v), ToTimer: ui.FragmentOf("forms", timerSwitch{now.OffersNamed("log"), v.Economy}, switchToTimer),
		Settle: ui.FragmentOf("settle", settleInput{settle, v.Economy, heading.Uncounted}, newSettleForm),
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

// tallyEntry is the form for entering a clean-up as totals that are read off the table.
type tallyEntry struct {
	Round            int
	Economy, Tallied bool
	// Unfolded is set unless the last round was entered order by order.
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
	// Drop the defaults. The keys need one to step from, but on a phone typing is just as quick,
	// and a default that is overlooked would be entered by mistake.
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

type settleInput struct {
	Offer                game.Offer
	PaysWages, Uncounted bool
}

func newSettleForm(scene *ui.Scene, s settleInput) ui.Form {
	form := scene.Form(s.Offer)
	if form.Primary = true; !s.PaysWages {
		form.Label = scene.Words.Say("page.close-round")
	}
	if s.Uncounted {
		form.Confirm = scene.Words.Say("page.really-settle")
	}
	return form
}

// forSeveral scales an offer's likely ranges from the rewards of one order to those of a whole round.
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
	form := newSettleForm(scene, settleInput{Offer: settle})
	form.Seen = scene.Snapshot.Revision
	return &timerClosing{form, len(settle.Fields) > 0}
}
