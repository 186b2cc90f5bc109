package web_test

import (
	"testing"

	"souschef/device/web"
)

func TestTheLCDIsReadFromTheEmulatedChip(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", twoPlayers)
		got := r.get("sim/lcd")
		chip := r.box.LCD.Frame().Rows
		got.want(200, fields{"rows": []any{chip[0], chip[1]}, "backlight": true}).says("4:00")
	})
}

func TestAPressIsAnsweredOnceItHasBeenActedOn(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", twoPlayers)
		r.post("moves", start)
		r.post("moves", `{"move":"tip"}`)
		r.post("sim/keys/ok", "").want(200, nil)
		r.get("state").want(200, fields{"phase": "paused", "coins": 2})
		r.post("sim/keys/back", "").want(200, nil)
		r.get("state").want(200, fields{"coins": 1})
	})
}

func TestAHoldIsNotAlsoATap(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.post("games", twoPlayers)
		r.post("moves", `{"move":"fix","coins":7}`)
		r.post("sim/keys/back?hold", "").want(200, nil)
		r.get("state").want(200, fields{"coins": 7, "revision": 2})
	})
}

func TestThereAreFourteenKeys(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		for _, key := range []string{"minus", "plus", "back", "ok", "a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "b4", "b5"} {
			r.post("sim/keys/"+key, "").want(200, nil)
		}
		r.post("sim/keys/minsu", "").want(404, fields{"code": "not-found"}).says(`did you mean \"minus\"`)
	})
}

func TestRealHardwareHasNoSimRoutes(t *testing.T) {
	withBox(t, func(_ *testing.T, r *rig) {
		r.handler = web.NewServer(web.Options{Table: r.box.Table, Messages: r.box.Messages, Log: quiet}).Handler
		r.get("state").want(200, nil)
		r.get("sim/lcd").want(404, nil)
		r.get("sim/switches").want(404, nil)
		r.post("sim/keys/ok", "").want(404, nil)
	})
}
