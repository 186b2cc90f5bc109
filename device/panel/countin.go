package panel

import (
	"strconv"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/sound"
	"souschef/game"
	"souschef/hw"
)

const countFrom = 3

// countIn counts 3, 2, 1 and then starts the clock.
type countIn struct {
	panel   *Panel
	move    game.Object
	began   time.Time
	sounded int
}

func (c *countIn) advance() {
	p := c.panel
	switch passed := int(p.Now().Sub(c.began) / time.Second); {
	case p.snapshot.Clock.Running: // A phone was quicker.
		p.Close()
	case passed >= countFrom:
		p.Close()
		p.Play(c.move)
	case passed >= c.sounded:
		c.sounded = passed + 1
		p.options.Signal(sound.Count)
	}
}

func (c *countIn) Draw() lcd.Page {
	c.panel.RedrawAt(c.began.Add(time.Duration(c.sounded) * time.Second))
	count := countFrom + 1 - c.sounded
	top, bottom := lcd.Big(strconv.Itoa(count))
	return lcd.Rows(c.panel.Say("count-in", "top", top, "bottom", bottom, "count", count))
}

func (c *countIn) Press(key hw.Key) {
	if key == hw.KeyBack {
		c.panel.Close()
	}
}

// Help cancels the count, since the round must not start behind the help.
func (c *countIn) Help() []string {
	c.panel.Close()
	return []string{c.panel.about("count-in")}
}
