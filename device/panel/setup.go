package panel

import (
	"errors"
	"slices"

	"souschef/device/app"
	"souschef/device/panel/ui"
	"souschef/device/store/settings"
	"souschef/device/text"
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

func (p *Panel) gameMenu(cancel func()) ui.Screen {
	games := p.options.Table.Games()
	var items []ui.Item
	for _, rules := range games {
		items = append(items, ui.Item{Label: p.Words().ForGame(rules.Name()).Say("title"), Choose: func() { p.newWizard(rules).start() }})
	}
	menu := p.NewMenu(p.Say("page.view.setup"), ui.Fixed(items...))
	menu.About = p.Say("help.new-game")
	menu.Cancel, menu.Cursor = cancel, max(slices.Index(games.Names(), p.snapshot.Game()), 0)
	return menu
}

// wizard sets up a game by asking for the fields of its rules' form. Each step opens on top of the
// last, so back returns to the step before.
type wizard struct {
	*Panel
	guide app.Guide
	words text.Printer
}

func (p *Panel) newWizard(rules game.Rules) wizard {
	return wizard{p, p.options.App.Setups.Guide(rules, p.snapshot), p.Words().ForGame(rules.Name())}
}

// start offers the saved set-ups, if there are any.
func (w wizard) start() {
	if len(w.guide.Saved()) == 0 {
		w.askSeats()
		return
	}
	w.openMenu("setup.which", "help.saved-setups", func() []ui.Item {
		items := []ui.Item{{Label: w.Say("setup.new"), Choose: w.askSeats}}
		for _, saved := range w.guide.Saved() {
			items = append(items, ui.Item{Label: w.Say("setup.saved-as", "name", saved.Name, "count", saved.Seats()), Choose: func() {
				w.openOptions(w.guide.Open(saved, w.words), saved)
			}})
		}
		return items
	})
}

func (w wizard) openMenu(title, about string, items func() []ui.Item) *ui.Menu {
	return w.ShowMenu(w.words.Say(title), w.words.Say(about), items)
}

func (w wizard) askSeats() {
	w.ask(w.guide.Seats(), nil, func(value any) {
		count, _ := value.(int)
		w.askNext(w.guide.Seat(count, w.words), func(setup game.Object) {
			w.openOptions(w.guide.WithLastOptions(setup), app.SavedSetup{})
		})
	})
}

// askNext asks for a set-up's remaining required fields, one by one.
func (w wizard) askNext(setup game.Object, done func(game.Object)) {
	field, found := w.guide.NextQuestion(setup)
	next := func(setup game.Object) { w.askNext(setup, done) }
	switch {
	case !found:
		done(setup)
	case field.Deck:
		w.askCard(setup, field, app.Brief(field), next)
	default:
		w.ask(field, w.guide.Proposal(field), func(value any) { next(w.guide.Answer(setup, field, value)) })
	}
}

// openOptions opens the last step: a menu to start the game, or to change any option first.
func (w wizard) openOptions(setup game.Object, from app.SavedSetup) {
	var menu *ui.Menu
	menu = w.openMenu("title", "help.setup-menu", func() []ui.Item {
		complete, changed := w.guide.Complete(setup), len(w.guide.Options(setup))
		items := []ui.Item{
			{Label: w.Say("setup.play", "count", changed), Choose: func() { w.begin(complete, from) }},
			{Label: w.Say("menu.checklist"), Choose: func() { w.showChecklist(complete) }},
		}
		for _, field := range w.guide.Fields(complete) {
			items = append(items, ui.Item{Label: w.label(field, complete[field.Name]), Choose: func() {
				w.changeField(setup, field, func(changed game.Object) { setup = changed })
			}})
		}
		if changed > 0 {
			items = append(items, ui.Item{Label: w.Say("setup.reset"), Choose: func() { setup, menu.Cursor = w.guide.WithoutOptions(setup), 0 }})
		}
		items = append(items, ui.Item{Label: w.Say("setup.save"), Choose: func() { w.save(complete, from.Name, func() { menu.Cursor = 0 }) }})
		if from.Name != "" {
			items = append(items, ui.Item{Label: w.Say("setup.remove"), Choose: func() { w.remove(from.Name) }})
		}
		return items
	})
}

func (w wizard) begin(setup game.Object, from app.SavedSetup) {
	begun, err := w.options.App.Setups.Begin(app.Request{Move: setup}, app.Origin{Saved: from.Name, Shown: setup})
	if w.showResult(begun, err) && w.options.App.People.LeftOff(begun) {
		w.Toast(w.Say("page.players.full"))
	}
}

// changeField asks for one field again, and for any that depend on it.
func (w wizard) changeField(setup game.Object, field game.Field, done func(game.Object)) {
	back, complete := w.Bookmark(), w.guide.Complete(setup)
	finish := func(changed game.Object) {
		back()
		done(changed)
	}
	if field.Deck {
		w.askCard(setup, field, field, finish)
		return
	}
	w.ask(field, complete[field.Name], func(value any) {
		switch err := app.CheckNames(setup.With(field.Name, value)); {
		case err != nil:
			w.Refuse(w.words.Error(err))
		case app.DecidesOthers(field) && field.Name != game.PlayersField:
			w.askNext(w.guide.Answer(setup, field, value), finish)
		default:
			finish(w.guide.Answer(setup, field, value))
		}
	})
}

func (w wizard) save(setup game.Object, name string, saved func()) {
	var proposed any
	if name != "" {
		proposed = name
	}
	w.ask(w.guide.NameField(), proposed, func(value any) {
		name, _ := value.(string)
		w.saveAs(name, setup, false, saved)
	})
}

func (w wizard) saveAs(name string, setup game.Object, confirmed bool, saved func()) {
	err := w.guide.Save(name, setup, confirmed)
	switch refusal, _ := errors.AsType[*game.RefusalError](err); {
	case refusal != nil && refusal.Code == app.SetupTaken:
		w.Confirm(w.Say("setup.really-replace"), func() { w.saveAs(name, setup, true, saved) })
	case err != nil:
		w.Refuse(w.words.Error(err))
	default:
		w.Close()
		saved()
		w.ReportSaved(w.Say("setup.saved", "name", name))
	}
}

func (w wizard) remove(name string) {
	w.Confirm(w.Say("setup.really-remove"), func() {
		w.guide.Remove(name)
		w.Close()
		w.ReportSaved(w.Say("setup.removed", "name", name))
	})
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
	labels := game.Object{} // The prompt of a part of the field may show that part's label.
	for part, label := range field.Labels {
		labels[part] = label
	}
	w.Ask(ui.Question{Game: w.guide.Rules.Name(), Path: []string{"setup", field.Name}, Args: labels, Field: field, Value: value, Done: done})
}

// label returns a menu label with a field's name and value. If both do not fit in a row, they
// alternate.
func (w wizard) label(field game.Field, value any) string {
	if value == nil {
		value = field.Default
	}
	name, summary := w.words.Label("setup", field.Name), w.summary(field, value)
	if both := name + "\t" + summary; w.Size().Fits(">" + both) {
		return both
	}
	return name + " " + summary
}

func (w wizard) summary(field game.Field, value any) string {
	switch value := value.(type) {
	case game.Object:
		if field.Deck && !settings.Blank(value) {
			return app.CardName(app.Brief(field), value)
		}
	case bool:
		return w.onOrOff(value)
	case string:
		return w.words.Term(value)
	case int:
		return ui.FormatNumber(field, value)
	}
	return ""
}
