package rush

import (
	"fmt"
	"slices"
	"time"

	"souschef/device/internal/panel"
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
	return fmt.Sprint(v.Round, v.Phase, v.Log, v.Sheet.Tallied)
}

// Status implements [panel.Game].
func (screens) Status(p *panel.Panel) panel.Screen {
	u := ui{p}
	switch u.view().Phase {
	case rush.Ready:
		return p.NewCarousel(u.readyCards)
	case rush.Action, rush.Paused:
		return &round{ui: u}
	case rush.Cleanup:
		return newCleanup(u)
	case rush.Over:
	}
	return p.Ending(u.verdict, u.slipCards(u.view())...)
}

// Menu implements [panel.Game].
func (screens) Menu(p *panel.Panel) []panel.Item {
	u := ui{p}
	items := p.OfferItems(p.Snapshot().Offers())
	if lastActivity(u.view()) != nil {
		items = append(items, panel.Item{Label: p.Say("menu.activity"), Choose: u.readActivity})
	}
	return append(items,
		panel.Item{Label: p.Say("menu.check-dish"), Choose: u.checkDish},
		panel.Item{Label: p.Say("menu.objective"), Choose: u.readObjective})
}

// announced are the notices whose effect no status screen shows.
var announced = []string{"event", "fix", "draw", "tip", "buy", "rehire", "upgrade", "repair"}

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

func seconds(n int) time.Duration      { return time.Duration(n) * time.Second }
func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }
