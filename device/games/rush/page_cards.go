package rush

import (
	"encoding/json"
	"slices"
	"strconv"

	"souschef/device/text"
	"souschef/device/web/page/ui"
	"souschef/game"
	"souschef/game/rush"
)

// cardsInPlay are this round's event and the bonus cards.
type cardsInPlay struct {
	// Held has the event first. A card that is still to be named has only a Choice.
	Held []heldCard
	// Optional is the choice of an event in a game that asks for none.
	Optional *cardChoice
}

type heldCard struct {
	Key, Title string
	// Effects are the card's reminder, and its changes to the round's length, wage and spaces.
	Effects []string
	// Choice is nil during the round.
	Choice *cardChoice
}

// cardChoice asks which card was drawn. A known card takes one tap, and a new one takes the form.
type cardChoice struct {
	Question, Other string
	Picks           []ui.Option
	// Seen is the revision shown, which stops two phones from both entering the same card.
	Seen int64
	Form ui.Form
	// Full is set if a new card would not be remembered.
	Full bool
}

// heldCards returns the cards that have been entered.
func heldCards(words text.Printer, v rush.View) []heldCard {
	var held []heldCard
	if v.Sheet.EventDrawn {
		held = append(held, heldEvent(words, v))
	}
	for i, card := range v.Bonus {
		if card.Name != "" {
			held = append(held, heldBonus(words, i+1, card))
		}
	}
	return held
}

func heldEvent(words text.Printer, v rush.View) heldCard {
	card, effect := heldCard{Key: "event"}, v.Sheet.Effect
	if !v.Sheet.EventDrawn {
		return card
	}
	card.Title = words.Say("notice.event", "name", game.Term(v.Sheet.Event))
	card.Effects = reminders(words, v.Sheet.Event, v.Sheet.Reminder)
	if effect.Seconds != 0 {
		card.Effects = append(card.Effects, words.Say("notice.event-length", "length", seconds(v.RoundS)))
	}
	if effect.Wage != 0 {
		card.Effects = append(card.Effects, words.Say("notice.event-wage", "wage", v.Wage))
	}
	for _, space := range effect.Broken {
		card.Effects = append(card.Effects, words.Say("notice.broken", "at", game.Term(space)))
	}
	return card
}

func heldBonus(words text.Printer, number int, bonus rush.BonusCard) heldCard {
	card := heldCard{Key: "bonus-" + strconv.Itoa(number)}
	if bonus.Name != "" {
		card.Title, card.Effects = words.Say("notice.bonus", "name", game.Term(bonus.Name)), reminders(words, bonus.Name, bonus.Reminder)
	}
	return card
}

func reminders(words text.Printer, name, own string) []string {
	if reminder := reminderOf(words, name, own); reminder != "" {
		return []string{reminder}
	}
	return nil
}

func (p pages) cardsBeforeRound(scene *ui.Scene, v rush.View) cardsInPlay {
	var cards cardsInPlay
	for _, offer := range scene.Snapshot.OffersNamed("event", "bonus") {
		card := heldEvent(scene.Words, v)
		if number := offer.Move.Int("card"); number > 0 {
			card = heldBonus(scene.Words, number, v.Bonus[number-1])
		}
		card.Choice = p.cardChoice(scene, offer, card.Title != "")
		if card.Key == "event" && !v.Sheet.EventDrawn && !scene.Snapshot.Expects("event") {
			cards.Optional = card.Choice
		} else {
			cards.Held = append(cards.Held, card)
		}
	}
	return cards
}

func (p pages) cardChoice(scene *ui.Scene, offer game.Offer, entered bool) *cardChoice {
	words, kind := scene.Words, offer.Move.Name()
	c := &cardChoice{Question: words.Say("page.which-" + kind), Seen: scene.Snapshot.Revision, Full: deckOf(p.cards, kind).Full()}
	for _, pick := range deckOf(p.cards, kind).picks(offer) {
		move, _ := json.Marshal(pick.Move) // An Object holds only what JSON can.
		c.Picks = append(c.Picks, ui.Option{Value: string(move), Label: words.Term(pick.Name)})
	}
	if !entered { // The names that the rules suggest are among the picks.
		offer.Fields = slices.Clone(offer.Fields)
		name := &offer.Fields[slices.IndexFunc(offer.Fields, func(f game.Field) bool { return f.Name == "name" })]
		name.Options, name.Default = nil, nil
	}
	c.Form, c.Other = scene.Form(offer), words.Say(either(entered, "page.card-figures", "page.new-card"))
	c.Form.Label = words.Say("page.use-card")
	return c
}
