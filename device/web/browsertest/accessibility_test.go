//go:build browser

package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const axePath = "../../../.ci/node_modules/axe-core/axe.min.js"

// auditor is a phone that checks each view with axe-core, and checks that it fits the screen.
type auditor struct {
	*phone
	axe string
}

func newAuditor(k *kitchen) auditor {
	k.t.Helper()
	axe, err := os.ReadFile(axePath)
	if err != nil {
		k.t.Fatal("this test needs axe-core, from `npm ci --prefix .ci`:", err)
	}
	return auditor{k.newPhone("/"), string(axe)}
}

func (a auditor) audit(name string) {
	a.t.Helper()
	a.catchUp()
	a.await("unfold")
	if !ask[bool](a.phone, "hasAxe") {
		a.do(chromedp.Evaluate[chromedp.Void](a.axe))
	}
	report := func(kind string, faults []string) {
		a.t.Helper()
		for _, fault := range faults {
			a.t.Errorf("%s, %s: %s", name, kind, fault)
		}
	}
	a.resize(tabletWidth, tabletHeight)
	report("on a tablet", ask[[]string](a.phone, "layoutFaults", tabletWidth))
	a.resize(phoneWidth, phoneHeight)
	report("on a phone", ask[[]string](a.phone, "layoutFaults", phoneWidth))
	a.setColourScheme("light")
	report("light", ask[[]string](a.phone, "axeFaults", map[string]any{}))
	// Only colours differ in the dark.
	a.setColourScheme("dark")
	report("dark", ask[[]string](a.phone, "axeFaults", map[string]any{"runOnly": []string{"cat.color"}}))
}

func (a auditor) setColourScheme(scheme string) {
	a.t.Helper()
	command(a.phone, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// after plays these lines, and then audits the view.
func (a auditor) after(name string, lines ...string) {
	a.t.Helper()
	a.kitchen.play(lines...)
	a.audit(name)
}

func TestEveryViewIsAccessible(t *testing.T) {
	k := newKitchen(t, withPairing, withSwitches)
	a := newAuditor(k)
	a.ignoreErrors("status of 401")
	a.audit("pairing")
	a.enterCode(k.readCode())
	a.see("#welcome", "")
	a.audit("no game")

	k.stock(book)
	k.play(rushForTwo, start, pause)
	for _, path := range []string{"/setup", "/setup?t.game=alacarte", "/log", "/help", "/more", "/box", "/printout", "/recipes", "/recipes?tile=0"} {
		a.open(path)
		a.audit(path)
	}
}

func TestKitchenRushIsAccessible(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob","Cy","Wolfeschlegelsteinhausenbergerdorff"],"rounds":2,"goal":{"orders":2,"special":"No burnt pots"}}`)
	const served = `{"move":"served","orders":4,"coins":25,"prestige":4}`
	a := newAuditor(k)
	a.audit("ready")
	a.after("action", start, `{"move":"place","glass":"1a","at":"oven-1"}`, `{"move":"place","glass":"h1","at":"sink-1"}`,
		`{"move":"place","glass":"2a","at":"waiter"}`, `{"move":"place","glass":"2b","at":"waiter"}`,
		`{"move":"place","glass":"3a","at":"spice"}`, `{"move":"place","glass":"3b","at":"spice"}`, `{"move":"place","glass":"4a","at":"spice"}`)
	a.after("paused", pause)
	a.after("clean-up", timeUp, served)
	a.after("between rounds", settle)
	a.after("verdict", start, timeUp, served, settle)
}

func TestALaCarteIsAccessible(t *testing.T) {
	k := newKitchen(t)
	k.stock(book)
	k.play(`{"game":"alacarte","players":["Ann","Wolfeschlegelsteinhausenbergerdorff"]}`)
	a := newAuditor(k)
	a.audit("picking")
	a.after("cooking",
		`{"move":"pick","player":1,"dish":{"colour":"red","points":4,"heat":[3,5],"spices":{"pepper":2,"lemon":1,"herbs":1,"paprika":1}}}`,
		`{"move":"pick","player":2,"dish":{"colour":"blue","points":2,"heat":[2,3],"spices":{"paprika":1}}}`,
		`{"move":"shake","player":1,"grains":{"pepper":1,"salt":1}}`)
	a.after("ruined", `{"move":"shake","player":1,"grains":{"salt":2}}`)
	a.after("score only", `{"move":"log","to":"score"}`)
	a.after("verdict", `{"move":"score","player":1,"colour":"red","points":3}`, `{"move":"no-dish","player":1}`)
}
