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

// countdown counts 3, 2, 1 and then makes the move that starts the clock.
type countdown struct {
	panel *Panel
	move  game.Object
	began time.Time
	beeps int
}

func (c *countdown) advance() {
	p := c.panel
	switch elapsed := int(p.Now().Sub(c.began) / time.Second); {
	case p.snapshot.Clock.Running: // A phone started the clock first.
		p.Close()
	case elapsed >= countFrom:
		p.Close()
		p.Play(c.move)
	case elapsed >= c.beeps:
		c.beeps = elapsed + 1
		p.options.Signal(sound.Count)
	}
}

func (c *countdown) Draw() lcd.Page {
	c.panel.RedrawAt(c.began.Add(time.Duration(c.beeps) * time.Second))
	count := countFrom + 1 - c.beeps
	top, bottom := lcd.Big(strconv.Itoa(count))
	return lcd.Rows(c.panel.Say("count-in", "top", top, "bottom", bottom, "count", count))
}

func (c *countdown) Press(key hw.Key) {
	if key == hw.KeyBack {
		c.panel.Close()
	}
}

// Help cancels the countdown, so that the round does not start while the help is open.
func (c *countdown) Help() []string {
	c.panel.Close()
	return []string{c.panel.helpText("count-in")}
}
