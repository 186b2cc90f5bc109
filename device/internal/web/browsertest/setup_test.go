package browsertest

import (
	"slices"
	"testing"

	"souschef/device/internal/store/settings"
)

func TestSetUpRemembersNamesAndObjectives(t *testing.T) {
	const orders = `[name="n.goal.orders"]`
	k := newKitchen(t)
	p := k.newPhone("/setup")
	p.fill("#setup-players0 input", "Ann")
	p.tap("#setup-seats label", "3")
	p.fill("#setup-players2 input", "Cy")
	p.fill("#setup-players1 input", "Bob")
	p.tap("#setup-difficulty label", "Easy")
	p.fill(orders, "14")
	p.tap("button.primary", "Play")
	p.see("#goals", "0 / 14")
	if got, want := k.rush().Players, []string{"Ann", "Bob", "Cy"}; !slices.Equal(got, want) {
		t.Errorf("the players are %q, want %q", got, want)
	}

	p.open("/setup")
	p.wantValue("#setup-players2 input", "Cy")
	p.wantValue(orders, "14")
	p.tap("#setup-difficulty label", "Hard")
	p.wantValue(orders, "0")
	// What was typed for one objective card must not pass for another's.
	p.fill(orders, "20")
	p.tap("#setup-difficulty label", "Easy")
	p.wantValue(orders, "14")
}

func TestANameIsPickedFromTheRoster(t *testing.T) {
	k := newKitchen(t)
	k.Roster.Remember([]string{"Cy"})
	k.play(rushForTwo)
	p := k.newPhone("/setup")
	p.await("choose", "#setup-players1 select", "Cy")
	p.tap("button.primary", "Play")
	p.see("#dial", "Ready")
	if got, want := k.rush().Players, []string{"Ann", "Cy"}; !slices.Equal(got, want) {
		t.Errorf("the players are %q, want %q", got, want)
	}
}

func TestARefusalNamesAFieldByItsLabel(t *testing.T) {
	k := newKitchen(t)
	k.play(alacarteForTwo, `{"move":"no-dish","player":1}`)
	p := k.newPhone("/setup?t.game=rush")
	p.tolerate("status of 400")
	p.fill(`[name="N.bonus_at"]`, "3, x")
	p.tap("button.primary", "Play")
	p.see("#message", `"Bonus marks" must be a whole number`)
}

func TestSettingsAreSaved(t *testing.T) {
	k := newKitchen(t)
	before := k.Settings.On(settings.Clicks)
	p := k.newPhone("/more")
	p.tap("label", "Key clicks")
	p.tap("button", "Save")
	p.see("#message", "Saved")
	if got := k.Settings.On(settings.Clicks); got == before {
		t.Errorf("key clicks are still %t", got)
	}
}
