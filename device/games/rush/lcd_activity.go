package rush

import (
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/game"
	"souschef/game/rush"
)

// lastActivity returns the statistics of the round just played, or nil if nothing was logged in it.
func lastActivity(v rush.View) *rush.Activity {
	if v.Phase == rush.Ready && len(v.Settled) > 0 {
		return v.Settled[len(v.Settled)-1].Activity
	}
	return v.Sheet.Activity
}

// activityCards returns the card that opens the last round's statistics, if there are any.
func (u gameUI) activityCards(v rush.View) []ui.Card {
	activity := lastActivity(v)
	if activity == nil {
		return nil
	}
	return []ui.Card{{Page: u.Saying("activity.card", "count", activity.Actions), About: "about.activity", OK: u.readActivity}}
}

func (u gameUI) readActivity() {
	v := u.view()
	activity := lastActivity(v)
	texts := []string{u.Say("activity.totals", "actions", activity.Actions, "fouls", activity.Fouls)}
	for _, effort := range activity.Players {
		name := u.Say("field.helpers")
		if effort.Seat > 0 {
			name = lcd.Truncate(u.Words().FullName(v.Players[effort.Seat-1]), u.Size().Columns)
		}
		texts = append(texts, u.Say("activity.effort", "name", name, "count", effort.Actions, "idle", milliseconds(effort.IdleMS)))
	}
	for _, use := range activity.Locations {
		texts = append(texts, u.Say("activity.use", "at", game.Term(use.Location), "count", use.Actions))
	}
	if use := activity.Fullest; use != nil {
		texts = append(texts, u.Say("activity.fullest", "at", game.Term(use.Location), "time", milliseconds(use.FullMS)))
	}
	u.Read(texts...)
}
