package panel

import (
	"context"
	"slices"
	"time"

	"souschef/device/checkup"
	"souschef/device/panel/lcd"
	"souschef/device/sound"
	"souschef/hw"
)

// testTimeout ends a test that nobody attends to, or that the keys cannot end.
const testTimeout = 2 * time.Minute

func (p *Panel) openCheckup() {
	findings := Item{p.Say("checkup.findings"), func() {
		p.await(func(context.Context) func() {
			findings := p.parts.Checkup.Findings()
			return func() { p.readFindings(findings) }
		})
	}}
	test := Item{p.Say("checkup.test"), func() {
		if p.snapshot.Clock.Started {
			p.Refuse(p.Say("checkup.in-round"))
			return
		}
		p.parts.Checkup.Start()
	}}
	p.openExplained("checkup", p.Say("checkup.title"), Fixed(findings, test))
}

// readFindings opens them to be read.
func (p *Panel) readFindings(findings []checkup.Finding) {
	var texts []string
	for _, finding := range findings {
		texts = append(texts, p.Words().Notice(finding.Notice))
	}
	p.Open(&pager{panel: p, texts: texts, crowded: true})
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
		t.until = t.panel.now.Add(testTimeout)
		t.panel.parts.Checkup.Saw(event.Name)
	}
	return false
}

func (t *partsTest) Advance(now time.Time) (wake time.Time) {
	p := t.panel
	running, _ := p.parts.Checkup.Test()
	switch at := slices.Index(p.stack, Screen(t)); {
	case running && t.until.IsZero():
		t.until, p.power.active, p.toasts = now.Add(testTimeout), now, toasts{}
		p.Open(t)
		p.parts.Signal(sound.Test)
	case !t.until.IsZero() && (!running || at < 0 || p.snapshot.Clock.Started || !now.Before(t.until)):
		if t.until = (time.Time{}); at >= 0 {
			p.stack = p.stack[:at]
		}
		p.parts.Checkup.Stop()
	}
	return t.until
}

func (t *partsTest) Draw() lcd.Page {
	p := t.panel
	_, seen := p.parts.Checkup.Test()
	if len(seen) == 0 {
		return p.parts.Checkup.Pattern
	}
	return lcd.Rows(p.Say("checkup.pressed", "key", checkup.Label(seen[len(seen)-1])))
}

// Press does nothing, so that every key can be tried.
func (*partsTest) Press(hw.Key) {}

func (t *partsTest) Help() []string { return []string{t.panel.about("parts-test")} }
