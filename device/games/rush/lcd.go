package rush

import (
	"fmt"
	"slices"
	"time"

	"souschef/device/panel"
	"souschef/device/panel/lcd"
	"souschef/game"
	"souschef/game/rush"
)

// screens is Kitchen Rush on the panel.
type screens struct{}

// Stage implements [panel.Game]. A pause is not a new stage, so that it closes no menu.
func (screens) Stage(view any) string {
	v, _ := view.(rush.View)
	if v.Phase == rush.Paused {
		v.Phase = rush.Action
	}
	return fmt.Sprint(v.Round, v.Phase, v.Log)
}

// Status implements [panel.Game].
func (screens) Status(p *panel.Panel) panel.Screen {
	u := ui{p}
	switch u.view().Phase {
	case rush.Ready:
		return newReady(u)
	case rush.Action, rush.Paused:
		return &round{ui: u}
	case rush.Cleanup:
		if u.view().TimerOnly() {
			return u.timerCleanup()
		}
		return newCleanup(u)
	case rush.Over:
	}
	return p.Ending(u.verdict, u.slipCards(u.view())...)
}

// Menu implements [panel.Game].
func (screens) Menu(p *panel.Panel) []panel.Item {
	u := ui{p}
	v := u.view()
	items := u.courseItems(v)
	for _, offer := range p.Snapshot().Offers() {
		items = append(items, u.offerItem(offer))
	}
	if lastActivity(v) != nil {
		items = append(items, panel.Item{Label: p.Say("menu.activity"), Choose: u.readActivity})
	}
	items = append(items, panel.Item{Label: p.Say("menu.check-dish"), Choose: u.checkDish})
	if !v.TimerOnly() {
		items = append(items, panel.Item{Label: p.Say("menu.objective"), Choose: u.readObjective})
	}
	return append(items, panel.Item{Label: p.Say("field.colours"), Choose: u.askColours})
}

func (u ui) offerItem(offer game.Offer) panel.Item {
	item := u.OfferItem(offer)
	switch offer.Move.Name() {
	case "event", "bonus":
		item.Choose = func() { u.openPicker(offer) }
	case "log":
		item.Choose = func() { u.Confirm(u.Say("timer.really"), func() { u.Make(offer) }) }
	}
	return item
}

// announced are the notices whose effect no status screen shows.
var announced = []string{"timer-only", "fix", "draw", "tip", "buy", "rehire", "upgrade", "repair"}

// Announces implements [panel.Game].
func (screens) Announces(notice game.Notice) bool { return slices.Contains(announced, notice.Code) }

// ui is the panel, with helpers for this game's screens.
type ui struct{ *panel.Panel }

// view is zero while another game is on the table.
func (u ui) view() rush.View {
	v, _ := u.Snapshot().View.(rush.View)
	return v
}

// playAction gives an action that makes whichever of these moves is on offer, if any.
func (u ui) playAction(names ...string) func() {
	return func() {
		if offer, ok := u.Snapshot().Offer(names...); ok {
			u.Make(offer)
		}
	}
}

// yesOrNo gives a menu that starts on no.
func (u ui) yesOrNo(answer func(yes bool)) *panel.Menu {
	return u.NewMenu("", panel.Fixed(
		panel.Item{Label: u.Say("no"), Choose: func() { answer(false) }},
		panel.Item{Label: u.Say("yes"), Choose: func() { answer(true) }}))
}

// titledMenu is a menu whose title changes.
type titledMenu struct {
	*panel.Menu
	title func() string
}

func (m titledMenu) Draw() lcd.Page {
	m.Title = m.title()
	return m.Menu.Draw()
}

func seconds(n int) time.Duration      { return time.Duration(n) * time.Second }
func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }
