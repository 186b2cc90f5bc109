//go:build browser

package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// wantRightTime checks that the page's clock ticks at the same moment as the box's. A busy machine
// can paint any one second late, so it tries several if necessary.
func (p *phone) wantRightTime() {
	p.t.Helper()
	const tolerance = 100 * time.Millisecond
	eventually(p.t, func() error {
		tick := ask[clockTick](p, "nextSecond")
		clock := p.kitchen.Table.Snapshot().Clock
		late := time.UnixMilli(tick.UnixMS).Sub(clock.When(clock.Length - time.Duration(tick.leftS(p.t))*time.Second))
		if late.Abs() > tolerance {
			return fmt.Errorf("%s appeared %v late, want within %v", tick.Shown, late, tolerance)
		}
		p.t.Logf("%s appeared %v late", tick.Shown, late)
		return nil
	})
}

func (k *kitchen) wantStreams(want int32) {
	k.t.Helper()
	eventually(k.t, func() error {
		if got := k.streams.Load(); got != want {
			return fmt.Errorf("%d streams are open, want %d", got, want)
		}
		return nil
	})
}

func TestTheClockIsRightOnAPhoneWithTheWrongDate(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start)
	k.newPhone("/").wantRightTime()
}

func TestAPageShowsTheTimeLeftBeforeItsScriptsRun(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob"],"round_s":3600}`, start)
	p := k.newPhone("/")
	p.see("[role=timer]", "59:")
	if html := ask[string](p, "download", "nav a"); !strings.Contains(html, "data-clock>59:") {
		t.Errorf("the clock is not drawn at the time left:\n%s", html)
	}
}

func TestTheClockNamesTheLastSandUnlessItIsPaused(t *testing.T) {
	k := newKitchen(t)
	k.play(`{"game":"rush","players":["Ann","Bob"],"round_s":300,"sand_s":300}`, start)
	p := k.newPhone("/")
	p.tap("[data-fills-screen]", "")
	p.see(".filled #dial h2 span", "Last sand")
	k.play(pause)
	p.see("#dial h2 span", "Paused")
	p.seeNo("[data-when]")
}

func TestAHiddenPageReturnsWithTheRightTime(t *testing.T) {
	for name, meanwhile := range map[string]func(*kitchen, *phone){
		// To the page, this is a minute in which the box's clock ran and its own did not.
		"the phone slept for a minute": func(_ *kitchen, p *phone) { p.await("miss", time.Minute.Milliseconds()) },
		"the phone gained a minute":    func(_ *kitchen, p *phone) { p.await("miss", -time.Minute.Milliseconds()) },
		"the next round began":         func(k *kitchen, _ *phone) { k.play(timeUp, settle, `{"move":"event","round_s":180}`, start) },
	} {
		t.Run(name, func(t *testing.T) {
			k := newKitchen(t)
			k.play(`{"game":"rush","players":["Ann","Bob"],"economy":false}`, start)
			p := k.newPhone("/")
			k.wantStreams(1)
			p.lock()
			k.wantStreams(0)

			meanwhile(k, p)
			p.unlock()
			k.wantStreams(1)
			p.wantRightTime()
			p.seeNo("#offline")
		})
	}
}

func TestARestartInMidRound(t *testing.T) {
	k := newKitchen(t)
	k.play(rushForTwo, start, `{"move":"place","glass":"1a","at":"oven-1"}`)
	p := k.newPhone("/")
	p.ignoreErrors("net::ERR_")

	k.powerOff()
	p.see("#offline", "Cut off")
	p.await("uncovered", "#dial", "#offline")
	k.powerOn()
	p.see("#dial", "Paused")
	p.seeNo("#offline")
	p.see(`#board [value="oven-1"] .glass`, "Ann")
	seconds := int((k.Table.Snapshot().Clock.Left(time.Now()) + time.Second - 1) / time.Second)
	p.see("[role=timer]", fmt.Sprintf("%d:%02d", seconds/60, seconds%60))

	k.play(`{"move":"resume"}`)
	p.wantRightTime()
}
