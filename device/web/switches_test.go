package web_test

import (
	"testing"

	"souschef/device/config"
)

func withSwitches(t *testing.T, test func(t *testing.T, r *rig)) {
	t.Helper()
	c := config.Default()
	c.Switches.Fitted = []config.Switch{{Space: "oven-1"}, {Space: "oven-2"}}
	withWiring(t, c, test)
}

func ovens(first, second bool) fields {
	return fields{"switches": []any{fields{"name": "oven-1", "closed": first}, fields{"name": "oven-2", "closed": second}}}
}

func TestASwitchStaysAsItWasSet(t *testing.T) {
	withSwitches(t, func(_ *testing.T, r *rig) {
		r.get("sim/switches").want(200, ovens(false, false))
		for _, body := range []string{`{"closed":true}`, `{"closed":true}`} {
			r.post("sim/switches/oven-2", body).want(200, ovens(false, true))
		}
		r.get("sim/switches").want(200, ovens(false, true))
		r.post("sim/switches/oven-1", `{"closed":true}`).want(200, ovens(true, true))
		r.post("sim/switches/oven-2", `{"closed":false}`).want(200, ovens(true, false))
	})
}

func TestAWrongRequestMovesNoSwitch(t *testing.T) {
	withSwitches(t, func(_ *testing.T, r *rig) {
		r.post("sim/switches/ovne-1", `{"closed":true}`).want(404, fields{"code": "not-found"}).says(`did you mean \"oven-1\"`)
		for body, words := range map[string]string{
			`{}`:                    `\"closed\" is missing`,
			`{"closed":1}`:          `\"closed\" must be true or false`,
			`{"closed":true,"x":1}`: `\"x\"`,
			`closed`:                "JSON",
		} {
			r.post("sim/switches/oven-1", body).want(400, nil).says(words)
		}
		r.get("sim/switches").want(200, ovens(false, false))
	})
}

func TestABoxWithoutSwitchesSaysHowToGetThem(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.get("sim/switches").want(200, fields{"switches": []any{}})
		r.post("sim/switches/oven-1", `{"closed":true}`).want(404, nil).says("--switches")
	})
}
