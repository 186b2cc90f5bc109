package panel

import (
	"souschef/device/panel/lcd"
	"souschef/hw"
)

// Plain is a screen with one thing for OK to do, and one for back.
type Plain struct {
	Page     func() lcd.Page
	OK, Back func()
	// About explains the page.
	About string
}

// Draw implements [Screen].
func (s Plain) Draw() lcd.Page { return s.Page() }

// Press implements [Screen].
func (s Plain) Press(key hw.Key) {
	switch key {
	case hw.KeyOK:
		s.OK()
	case hw.KeyBack:
		s.Back()
	}
}

// Confirm asks a question of one row, and goes on only at OK.
func (p *Panel) Confirm(question string, yes func()) { p.confirm("confirm", question, yes) }

// confirm is Confirm with an explanation of its own.
func (p *Panel) confirm(screen, question string, yes func()) {
	p.Open(Plain{
		Page: func() lcd.Page { return lcd.Rows(question, p.Say("confirm")) },
		OK: func() {
			p.Close()
			yes()
		},
		Back:  p.Close,
		About: p.about(screen),
	})
}
