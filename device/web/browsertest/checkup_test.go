//go:build browser

package browsertest

import (
	"testing"

	"souschef/device/checkup"
	"souschef/game"
)

func TestNothingOverlapsInTheCheckUp(t *testing.T) {
	k := newKitchen(t, func(k *kitchen) {
		k.findings = []checkup.Finding{checkup.Fault("config-fault", game.Object{"detail": `souschef.toml:5: unknown key "minsu" under [keys]; did you mean "minus"?`})}
	})
	a := newAuditor(k)
	a.open("/")
	a.wantNoOverlaps("trouble")
	a.tap("#startup-faults", "minsu")
	a.tap("#run-test button", "Start the test")
	a.see("#test", "three beeps")
	must(t, k.Press(t.Context(), "plus"))
	a.see(".contacts .badge", "plus")
	a.audit("/checkup")
	a.wantNoOverlaps("testing")
	a.tap("#run-test button", "End the test")
	a.seeNo(".contacts")
}
