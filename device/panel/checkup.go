package panel

import (
	"context"
	"time"

	"souschef/device/checkup"
	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/sound"
	"souschef/hw"
)

// testTimeout ends a test that nobody attends to, or that the keys cannot end.
const testTimeout = 2 * time.Minute

func (p *Panel) openCheckup() {
	findings := ui.Item{Label: p.Say("checkup.findings"), Choose: func() {
		p.Await(func(context.Context) func() {
			findings := p.options.Checkup.Findings()
			return func() { p.readFindings(findings) }
		})
	}}
	test := ui.Item{Label: p.Say("checkup.test"), Choose: func() {
		if p.snapshot.Clock.Started {
			p.Refuse(p.Say("checkup.in-round"))
			return
		}
		p.options.Checkup.Start()
	}}
	p.openExplained("checkup", p.Say("page.view.checkup"), ui.Fixed(findings, test))
}

// readFindings opens them to be read.
func (p *Panel) readFindings(findings []checkup.Finding) {
	var texts []string
	for _, finding := range findings {
		texts = append(texts, p.Words().Notice(finding.Notice))
	}
	pager := p.NewPager(texts...)
	pager.Crowded = true
	p.Open(pager)
}

// partsTest is the screen of the test of keys, LCD and buzzer. As a [Sensor] it
// sees every contact, and opens and closes itself when a phone asks.
type partsTest struct {
	panel *Panel
	// until is zero unless the screen has been opened.
	until time.Time
}

func (t *partsTest) Sense(event hw.Event) (taken bool) {
	if !t.until.IsZero() && event.Action == hw.Down {
		t.until = t.panel.Now().Add(testTimeout)
		t.panel.options.Checkup.RecordContact(event.Name)
	}
	return false
}

func (t *partsTest) Advance(now time.Time) (wake time.Time) {
	p := t.panel
	running, _ := p.options.Checkup.TestState()
	switch {
	case running && t.until.IsZero():
		t.until, p.power.active = now.Add(testTimeout), now
		p.EndToast()
		p.Open(t)
		p.options.Signal(sound.Test)
	case !t.until.IsZero() && (!running || !p.IsOpen(t) || p.snapshot.Clock.Started || !now.Before(t.until)):
		t.until = time.Time{}
		p.CloseFrom(t)
		p.options.Checkup.Stop()
	}
	return t.until
}

func (t *partsTest) Draw() lcd.Page {
	p := t.panel
	_, seen := p.options.Checkup.TestState()
	if len(seen) == 0 {
		return p.options.Checkup.Pattern
	}
	return lcd.Rows(p.Say("checkup.pressed", "key", checkup.Label(seen[len(seen)-1])))
}

// Press does nothing, so that every key can be tried.
func (*partsTest) Press(hw.Key) {}

func (t *partsTest) Help() []string { return []string{t.panel.about("parts-test")} }
