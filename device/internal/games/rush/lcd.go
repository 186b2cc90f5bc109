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

// Stage implements [panel.Game]. A pause is no new stage, so it closes no menu.
func (screens) Stage(view any) string {
	v, _ := view.(rush.View)
	if v.Phase == rush.Paused {
		v.Phase = rush.Action
	}
	return fmt.Sprint(v.Round, v.Phase)
}

// Status implements [panel.Game].
func (screens) Status(p *panel.Panel) panel.Screen {
	k := kitchen{p}
	switch k.view().Phase {
	case rush.Ready:
		return p.NewCarousel(k.readyCards)
	case rush.Action, rush.Paused:
		return &round{kitchen: k}
	case rush.Cleanup:
		return newCleanup(k)
	case rush.Over:
	}
	return p.Ending(k.verdict)
}

// Menu implements [panel.Game].
func (screens) Menu(p *panel.Panel) []panel.Item {
	k := kitchen{p}
	items := p.OfferItems(p.Snapshot().Offers())
	if lastActivity(k.view()) != nil {
		items = append(items, panel.Item{Label: p.Say("menu.activity"), Choose: k.readActivity})
	}
	return append(items,
		panel.Item{Label: p.Say("menu.check-dish"), Choose: k.checkDish},
		panel.Item{Label: p.Say("menu.objective"), Choose: k.readObjective})
}

// announced are the notices that leave no trace on a status screen.
var announced = []string{"event", "fix", "draw", "tip", "buy", "rehire", "upgrade", "repair"}

// Announces implements [panel.Game].
func (screens) Announces(notice game.Notice) bool { return slices.Contains(announced, notice.Code) }

// kitchen is the panel as Kitchen Rush sees it.
type kitchen struct{ *panel.Panel }

// view is zero while another game is on the table.
func (k kitchen) view() rush.View {
	v, _ := k.Snapshot().View.(rush.View)
	return v
}

// making gives an action that makes whichever of these moves is on offer, if any.
func (k kitchen) making(names ...string) func() {
	return func() {
		if offer, ok := k.Snapshot().Offer(names...); ok {
			k.Make(offer)
		}
	}
}

func seconds(n int) time.Duration      { return time.Duration(n) * time.Second }
func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }
