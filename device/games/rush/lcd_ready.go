package rush

import (
	"slices"
	"strings"

	"souschef/device/panel"
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/rush"
	"souschef/hw"
)

// readyScreen is shown before a round. It asks which cards were drawn, and then cycles through what
// the players need to plan the round.
type readyScreen struct {
	gameUI
	carousel *ui.Carousel
	// picker is set while a card is being asked for. It is rebuilt when revision changes.
	picker   ui.Screen
	revision int64
	// skipped is how many bonus cards, from the first, are not asked for.
	skipped int
}

func newReadyScreen(u gameUI) *readyScreen {
	r := &readyScreen{gameUI: u, carousel: u.NewCarousel(u.readyCards), revision: -1}
	r.skipOldCards()
	return r
}

// skipOldCards skips every bonus card but those that the last round earned.
func (r *readyScreen) skipOldCards() { r.skipped = oldBonusCards(r.view()) }

func (r *readyScreen) Draw() lcd.Page   { return r.screen().Draw() }
func (r *readyScreen) Press(key hw.Key) { r.screen().Press(key) }
func (r *readyScreen) Help() []string   { return r.screen().Help() }

// Unwrap implements [ui.Wrapper].
func (r *readyScreen) Unwrap() ui.Screen { return r.screen() }

var _ panel.Correctable = (*readyScreen)(nil)

// Corrected implements [panel.Correctable], so that a card that was skipped is not asked for again.
func (r *readyScreen) Corrected() {}

func (r *readyScreen) screen() ui.Screen {
	if revision := r.Snapshot().Revision; revision != r.revision {
		if redo := r.Snapshot().Redo; redo != nil && redo.Move.Name() == "bonus" {
			r.skipOldCards() // A name was undone, so it is asked for again.
		}
		r.picker, r.revision = r.nextPicker(), revision
	}
	if r.picker != nil {
		return r.picker
	}
	return r.carousel
}

func (r *readyScreen) nextPicker() ui.Screen {
	for i, offer := range r.Snapshot().OffersNamed("bonus") {
		if i >= r.skipped && !offer.Move.Has("name") {
			return r.newPicker(offer, r.Undo, func() {
				r.skipped = i + 1
				r.picker = r.nextPicker()
			})
		}
	}
	if offer, _ := r.Snapshot().Offer("event"); r.Snapshot().Expects("event") {
		return r.newPicker(offer, r.Undo, func() { r.Play(offer.Move) })
	}
	return nil
}

// topic is one thing to know before a round.
type topic struct {
	text, about string
	// ok, if set, is called for OK on the topic's own card.
	ok func()
}

func (u gameUI) readyCards() []ui.Card {
	v := u.view()
	topics := u.briefing(v)
	texts := []string{u.readyHeading(v)}
	for _, t := range topics {
		texts = append(texts, t.text)
	}
	inTurn := func() lcd.Page { return u.PagesInTurn(u.Size().Paginate(texts)) }
	cards := []ui.Card{{Page: inTurn, About: "about.ready", OK: u.playIfOffered("start")}}

	if !hasEvent(v.Sheet) {
		topics = slices.Insert(topics, 0, topic{u.Say("ready.event"), "about.event", u.pickEvent})
	}
	if !v.TimerOnly() {
		topics = append(topics, topic{text: u.progressText(v), about: "about.progress"})
	}
	if v.Goal.Special != "" {
		topics = append(topics, topic{text: u.Say("needed.special", "demand", v.Goal.Special), about: "about.demand"})
	}
	if !coloursKnown(v) {
		topics = append(topics, topic{u.Say("ready.colours"), "about.colours", u.askColours})
	}
	for _, t := range topics {
		for _, page := range u.Size().Paginate([]string{t.text}) {
			cards = append(cards, ui.Card{Page: ui.Still(page), About: t.about, OK: t.ok})
		}
	}
	return slices.Concat(cards, u.activityCards(v), u.correctionCards(v))
}

func (u gameUI) readyHeading(v rush.View) string {
	head, start := u.Say("ready.head", "round", v.Round, "rounds", v.Rounds, "length", seconds(v.RoundS)), u.Say("ready.start")
	if !u.Size().Fits(head) {
		head = u.Say("ready.head-short", "round", v.Round, "rounds", v.Rounds, "length", seconds(v.RoundS))
	}
	return head + "\n" + start
}

// briefing lists the topics that alternate with the first page, the event first.
func (u gameUI) briefing(v rush.View) []topic {
	var topics []topic
	if hasEvent(v.Sheet) {
		topics = append(topics, topic{u.eventText(v), "about.event", u.pickEvent})
	}
	topics = append(topics, u.paceTopics(v)...)
	if record, found := recordToBeat(v, u.RecordsToBeat()); found {
		topics = append(topics, topic{text: u.Words().Notice(record), about: "about.record"})
	}
	if v.Economy {
		topics = append(topics, topic{text: u.wagesText(v), about: "about.due"})
	}
	if len(v.Unpaid) > 0 {
		topics = append(topics, topic{text: strings.Join(append([]string{u.Say("ready.away")}, u.glassNames(v, v.Unpaid)...), "\n"), about: "about.leave"})
	}
	for i, offer := range u.Snapshot().OffersNamed("bonus") {
		card := v.Bonus[i]
		name := u.Say("ready.bonus", "card", i+1, "name", game.Term(card.Name))
		topics = append(topics, topic{withReminder(u.Words(), name, card.Name, card.Reminder), "about.bonus", func() { u.openPicker(offer) }})
	}
	return topics
}

func (u gameUI) wagesText(v rush.View) string {
	if len(v.Unpaid) > 0 {
		return u.Say("ready.arrears", "bill", v.WageBill)
	}
	return u.Say("ready.wages", "bill", v.WageBill, "count", len(v.Staff), "wage", v.Wage)
}

func hasEvent(s rush.Sheet) bool { return s.Event != "" || s.Reminder != "" || !s.Effect.IsZero() }

func (u gameUI) eventText(v rush.View) string {
	effect := v.Sheet.Effect
	rows := []string{u.Say("notice.event", "name", game.Term(v.Sheet.Event))}
	if effect.Seconds != 0 {
		rows = append(rows, u.Say("notice.event-length", "length", seconds(v.RoundS)))
	}
	if effect.Wage != 0 {
		rows = append(rows, u.Say("notice.event-wage", "wage", v.Wage))
	}
	for _, space := range effect.Broken {
		rows = append(rows, u.Say("notice.broken", "at", game.Term(space)))
	}
	return withReminder(u.Words(), strings.Join(rows, "\n"), v.Sheet.Event, v.Sheet.Reminder)
}

func withReminder(words text.Printer, heading, name, own string) string {
	return strings.TrimSpace(heading + "\n" + reminderOf(words, name, own))
}
