package panel

import (
	"slices"
	"strconv"
	"time"

	"souschef/device/internal/table/newgame"
	"souschef/device/internal/text"
	"souschef/game"
)

func (p *Panel) newGame() {
	choose := func() { p.Open(p.gameMenu(p.Close)) }
	if p.snapshot.State != nil && !p.snapshot.Over {
		p.Confirm(p.Say("leave-game"), choose)
		return
	}
	choose()
}

func (p *Panel) gameMenu(cancel func()) Screen {
	games := p.parts.Table.Games()
	var items []Item
	for _, rules := range games {
		items = append(items, Item{p.Words().In(rules.Name()).Say("title"), func() { p.newWizard(rules).askSeats() }})
	}
	menu := p.NewMenu(p.Say("menu.new-game"), Fixed(items...))
	menu.Cancel, menu.Cursor = cancel, max(slices.Index(games.Names(), p.snapshot.Game()), 0)
	return menu
}

func (p *Panel) begin(setup game.Object) { p.showResult(p.parts.Table.Begin(setup)) }

// wizard sets up a game from the form that its rules give. Each step opens on
// top of the last, so back returns to the step before.
type wizard struct {
	*Panel
	guide newgame.Guide
	words text.Printer
}

func (p *Panel) newWizard(rules game.Rules) wizard {
	guide := newgame.Guide{Rules: rules, Settings: p.Settings(), Roster: p.parts.History.Roster, Last: p.parts.History.SetupNow(p.snapshot)}
	return wizard{p, guide, p.Words().In(rules.Name())}
}

func (w wizard) askSeats() {
	w.ask(w.guide.Seats(), nil, func(value any) {
		count, _ := value.(int)
		w.askNext(w.guide.Seat(count, w.words), nil)
	})
}

// askNext asks for the fields that a set-up cannot do without, one by one.
func (w wizard) askNext(setup game.Object, asked []string) {
	field, found := w.guide.NextQuestion(setup, asked)
	if !found {
		w.offerOptions(w.guide.Complete(setup))
		return
	}
	w.ask(field, w.guide.Proposal(field), func(value any) {
		w.askNext(w.guide.Answer(setup, field, value), append(slices.Clip(asked), field.Name))
	})
}

// offerOptions is the last step: play, or look at anything else first.
func (w wizard) offerOptions(setup game.Object) {
	w.Open(w.NewMenu(w.words.Say("title"), func() []Item {
		items := []Item{
			{w.Say("menu.play"), func() { w.begin(setup) }},
			{w.Say("menu.checklist"), func() { w.showChecklist(setup) }},
		}
		for _, field := range w.guide.Fields(setup) {
			if newgame.DecidesOthers(field) {
				continue // It is changed by going back, so that the others are asked again.
			}
			value := setup[field.Name]
			if value == nil {
				value = field.Default
			}
			items = append(items, Item{w.words.Label("setup", field.Name) + "\t" + w.summary(field, value), func() {
				w.ask(field, value, func(changed any) {
					if err := newgame.CheckNames(setup.With(field.Name, changed)); err != nil {
						w.Refuse(w.words.Error(err))
						return
					}
					setup = w.guide.Answer(setup, field, changed)
					w.Close()
				})
			}})
		}
		return items
	}))
}

func (w wizard) showChecklist(setup game.Object) {
	state, err := w.guide.Rules.Start(setup)
	if err != nil {
		w.Refuse(w.words.Error(err))
		return
	}
	w.readChecklist(w.guide.Rules.Name(), state)
}

func (w wizard) ask(field game.Field, value any, done func(any)) {
	e := editor{w.Panel, w.words, nil}
	w.Open(e.edit([]string{"setup", field.Name}, field, value, callbacks{done, w.Close}))
}

func (w wizard) summary(field game.Field, value any) string {
	switch value := value.(type) {
	case bool:
		return w.onOrOff(value)
	case string:
		return w.words.Term(value)
	case int:
		return showNumber(field, value)
	}
	return ""
}

func showNumber(field game.Field, n int) string {
	if field.Kind == game.Seconds {
		return text.Clock(time.Duration(n) * time.Second)
	}
	return strconv.Itoa(n)
}
