package calendar

import (
	"slices"
	"time"
)

// maxGames bounds the games that are tracked.
const maxGames = 1000

// A GameDate is the date on which a game began, or zero.
type GameDate struct {
	ID   string
	Date time.Time
}

type trackedGame struct {
	// GameDate is what the game's file says.
	GameDate
	began time.Time
}

// Begin returns the date of a game that begins now, and tracks the game from then on.
func (c *Calendar) Begin(id string, now time.Time) time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	date := c.decide(now).dateAt(now)
	c.games = append(c.games[max(len(c.games)-maxGames+1, 0):], trackedGame{GameDate{id, date}, now})
	return date
}

// Outdated returns the new date of each tracked game that needs one, until [Calendar.Stored] is called with it.
func (c *Calendar) Outdated() []GameDate {
	// Small differences are not worth a write. An older game keeps its time zone, as it should when summer time begins.
	const slack, zoneHoldsFor = 10 * time.Minute, 24 * time.Hour
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	v := c.decide(now)
	var outdated []GameDate
	for _, g := range c.games {
		date := v.dateAt(g.began)
		if date.Sub(g.Date).Abs() > slack || offset(date) != offset(g.Date) && now.Sub(g.began) < zoneHoldsFor {
			outdated = append(outdated, GameDate{g.ID, date})
		}
	}
	return outdated
}

// Stored notes that a game has been given a date from [Calendar.Outdated].
func (c *Calendar) Stored(stored GameDate) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.games, func(g trackedGame) bool { return g.ID == stored.ID }); i >= 0 {
		c.games[i].GameDate = stored
	}
}
