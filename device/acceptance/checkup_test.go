package acceptance

import (
	"html"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/checkup"
	"souschef/game"
)

func TestKeysMakeNoMovesDuringTheHardwareTest(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.post(`{"game":"rush","players":["Red"]}`)
		synctest.Wait()
		before := r.Table.Snapshot().Revision
		r.must(http.MethodPost, "/page/checkup", "b.run=true", "Content-Type", formType)
		if r.wantOnLCD("#2 ROM ¥ -----2#", true); !r.Buzzer.Sounding() {
			t.Error("the buzzer is silent")
		}
		r.run("press ok back a3")
		r.wantOnLCD("✓ 3", true)
		page := r.must(http.MethodGet, "/checkup", "")
		for key, ticked := range map[string]bool{"ok": true, "back": true, "3": true, "plus": false} {
			if strings.Contains(page, "✓ "+key+"<") != ticked {
				t.Errorf("%s should be ticked: %t", key, ticked)
			}
		}
		r.must(http.MethodPost, "/page/checkup", "b.run=false", "Content-Type", formType)
		if r.wantOnLCD("Ready", true); r.Table.Snapshot().Revision != before {
			t.Error("a key made a move")
		}
	})
}

func TestTheHardwareTestAlwaysEnds(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*rig){
		"a held back": func(r *rig) { r.run("menu") },
		"a timeout":   func(*rig) { time.Sleep(2 * time.Minute) },
		"a round":     func(r *rig) { r.post(`{"move":"start"}`) },
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t)
			r.post(`{"game":"rush","players":["Red"]}`)
			synctest.Wait()
			r.must(http.MethodPost, "/page/checkup", "b.run=true", "Content-Type", formType)
			r.wantOnLCD("ROM", true)
			end(r)
			synctest.Wait()
			if running, _ := r.Checkup.TestState(); running || strings.Contains(r.rows()[1], "ROM") {
				t.Errorf("it goes on after %s", name)
			}
		})
	}
}

func TestStartUpFaultsAreOnThePageAsText(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const fault = `souschef.toml:4: unknown key "<b>"`
		r := newRig(t, func(r *rig) {
			r.findings = []checkup.Finding{checkup.Fine("upgraded", game.Object{"detail": "1.2"}), checkup.Fault("config-fault", game.Object{"detail": fault})}
		})
		shows := func(path string) bool {
			return strings.Contains(r.must(http.MethodGet, path, ""), html.EscapeString(fault))
		}
		if !shows("/") || !shows("/checkup") {
			t.Error("the fault is not shown")
		}
		if r.post(`{"game":"rush","players":["Red"]}`); shows("/") || !shows("/checkup") {
			t.Error("once play begins, it belongs in the check-up alone")
		}
	})
}
