package panel

import (
	"slices"
	"strconv"
	"time"

	"souschef/device/internal/text"
	"souschef/game"
)

const usualPlayers = 2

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
		w := wizard{p, rules, p.Words().In(rules.Name())}
		items = append(items, Item{w.words.Say("title"), w.askPlayers})
	}
	menu := p.NewMenu(p.Say("menu.new-game"), Fixed(items...))
	menu.Cancel, menu.Cursor = cancel, max(slices.Index(games.Names(), p.snapshot.Game()), 0)
	return menu
}

func (p *Panel) begin(setup game.Object) { p.follow(p.parts.Table.Begin(setup)) }

// wizard sets up a game from the form that its rules give. Each step opens on
// top of the last, so back retraces them.
type wizard struct {
	*Panel
	rules game.Rules
	words text.Printer
}

func (w wizard) askPlayers() {
	seats := w.rules.Form(nil)[0]
	last := game.Items[string](w.snapshot.Setup, seats.Name)
	proposed := len(last)
	if proposed == 0 {
		proposed = usualPlayers
	}
	count := game.Field{Name: "seats", Min: seats.Min, Max: seats.Max, Default: min(max(proposed, seats.Min), seats.Max)}
	w.ask(count, nil, func(value any) {
		players, _ := value.(int)
		w.askFrom(1, game.Object{"game": w.rules.Name(), seats.Name: game.List(w.words.Names(last, players)...)})
	})
}

// askFrom asks for the next field that a set-up cannot do without.
func (w wizard) askFrom(first int, setup game.Object) {
	fields := w.rules.Form(setup)
	for i := first; i < len(fields); i++ {
		field := fields[i]
		if _, known := w.Settings().Recall(w.rules, field); !field.Ask || known {
			continue
		}
		var last any
		if field.Memory == "" && w.snapshot.Game() == w.rules.Name() {
			last = w.snapshot.Setup[field.Name]
		}
		w.ask(field, last, func(value any) {
			w.Settings().Remember(w.rules, field, value)
			w.askFrom(i+1, setup.With(field.Name, value))
		})
		return
	}
	w.offerOptions(w.Settings().Complete(w.rules, setup))
}

// offerOptions is the last step: play, or look at anything else first.
func (w wizard) offerOptions(setup game.Object) {
	w.Open(w.NewMenu(w.words.Say("title"), func() []Item {
		items := []Item{
			{w.Say("menu.play"), func() { w.begin(setup) }},
			{w.Say("menu.checklist"), func() { w.showChecklist(setup) }},
		}
		for i, field := range w.rules.Form(setup) {
			if field.Ask && field.Memory == "" {
				continue // Later fields depend on it, so it is changed by going back.
			}
			value := setup[field.Name]
			if value == nil {
				value = field.Default
			}
			if i == 0 {
				players := len(game.Items[string](setup, field.Name))
				field = w.withRoster(field)
				field.Min, field.Max = players, players
			}
			items = append(items, Item{w.words.Label("setup", field.Name) + "\t" + w.summary(field, value), func() {
				w.ask(field, value, func(changed any) {
					w.Settings().Remember(w.rules, field, changed)
					setup = setup.With(field.Name, changed)
					w.Close()
				})
			}})
		}
		return items
	}))
}

func (w wizard) showChecklist(setup game.Object) {
	state, err := w.rules.Start(setup)
	if err != nil {
		w.Refuse(w.words.Error(err))
		return
	}
	w.readChecklist(w.rules.Name(), state)
}

func (w wizard) ask(field game.Field, value any, done func(any)) {
	e := editor{w.Panel, w.words, nil}
	w.Open(e.edit([]string{"setup", field.Name}, field, value, outcome{done, w.Close}))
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
