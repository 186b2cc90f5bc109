package panel

import (
	"strings"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/store/pairing"
	"souschef/hw"
)

const (
	// unaskedCodeTime is how long the code stays up when nobody at the box asked for it.
	unaskedCodeTime = time.Minute
	// unaskedCodePause keeps a phone from bringing back a code that was just dismissed.
	unaskedCodePause = 30 * time.Second
)

func (p *Panel) openPhones() {
	phones := p.options.Phones
	show := ui.Item{Label: p.Say("phones.show"), Choose: func() {
		phones.ResetLimits()
		p.Open(&codeScreen{panel: p})
	}}
	forget := ui.Item{Label: p.Say("phones.forget"), Choose: func() {
		if p.options.WiFi != nil {
			p.askToRenew()
			return
		}
		p.ConfirmWith(p.Say("phones.forget-ask", "count", phones.Count()), p.about("forget"), func() {
			phones.Forget()
			p.TellSaved(p.Say("phones.forgotten"))
		})
	}}
	p.openExplained("phones", p.Say("page.phones"), ui.Fixed(append(p.joinItems(), show, forget)...))
}

// handlePhones acts on an event, which may be none, and takes down a code that
// came up by itself once it is in the way.
func (p *Panel) handlePhones(event pairing.Event) {
	code, showing := p.TopScreen().(*codeScreen)
	_, counting := p.TopScreen().(*countIn)
	busy := p.snapshot.Clock.Running || counting
	if showing && code.unasked() && (busy || event == pairing.Paired || !p.Now().Before(code.until())) {
		p.Close()
	}
	if event == pairing.Paired {
		p.unasked.codeUntil = time.Time{}
	}
	switch {
	case busy:
	case event == pairing.Paired && showing:
		p.TellSaved(p.Say("phones.paired"))
	case event == pairing.UnpairedVisit && !showing && !p.Now().Before(p.nextUnaskedCode):
		p.unasked.codeUntil = p.Now().Add(unaskedCodeTime)
	}
}

// codeScreen shows the pairing code and the box's address, until any key.
type codeScreen struct {
	panel *Panel
	// since is zero if the screen was chosen from the menu.
	since time.Time
}

func (c *codeScreen) unasked() bool { return !c.since.IsZero() }

func (c *codeScreen) until() time.Time { return c.since.Add(unaskedCodeTime) }

func (c *codeScreen) Draw() lcd.Page {
	p := c.panel
	digits, renewal := p.options.Phones.Code()
	p.RedrawAt(renewal)
	p.RedrawAt(p.Now().Add(ui.TurnEvery)) // The network may come or go.
	if c.unasked() {
		p.RedrawAt(c.until())
	}
	half := len(digits) / 2
	code := p.Say("phones.code", "code", digits[:half]+" "+digits[half:])
	return p.Squeeze(append([]string{code}, c.addressRows()...))
}

func (c *codeScreen) addressRows() []string {
	p := c.panel
	address := p.options.Phones.Address()
	if !address.IsValid() {
		return []string{p.Say("phones.no-network")}
	}
	if typed := strings.TrimSuffix(address.String(), ":80"); p.Size().Fits(typed) {
		return []string{typed}
	}
	host := address.String()[:strings.LastIndexByte(address.String(), ':')]
	return append(p.Size().Wrap(host), p.Say("phones.port", "port", address.Port()))
}

// Press passes a key on from a code that came up by itself, unless it is an
// answer to the code: one that would act unseen, from somebody who had time to look.
func (c *codeScreen) Press(key hw.Key) {
	p := c.panel
	if p.Close(); !c.unasked() {
		return
	}
	p.nextUnaskedCode = p.Now().Add(unaskedCodePause)
	if answers := key == hw.KeyBack || p.Commits(key); !answers || p.Now().Sub(c.since) < ui.DoubleTap {
		p.SendKey(key)
	}
}

func (c *codeScreen) Help() []string { return []string{c.panel.about("code")} }
