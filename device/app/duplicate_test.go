package app_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"souschef/device/app"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
)

const (
	picking  = `{"game":"alacarte","players":["Red","Blue"]}`
	redPicks = `{"move":"pick","player":1,"dish":{"colour":"red","points":1,"heat":[5,6]}}`
	cooking  = picking + "\n" + redPicks + "\n" + `{"move":"pick","player":2,"dish":{"colour":"blue","points":1,"heat":[5,6]}}`
	redRolls = `{"move":"heat","player":1,"die":"2"}`
)

func TestWhichMovesFromTwoPhonesAreOneEvent(t *testing.T) {
	const (
		running = twoPlayers + "\nstart"
		cleanUp = running + "\ntime-up"
		tally   = `{"move":"tally","coins":20,"prestige":1,"orders":3}`
		order   = `{"move":"served","coins":5,"prestige":1,"player":1}`
		unnamed = `{"move":"served","coins":5,"prestige":1}`
		place   = `{"move":"place","glass":"1a"}`
	)
	ofBlue := strings.NewReplacer(`"player":1`, `"player":2`).Replace
	for name, c := range map[string]struct{ game, first, second, want string }{
		"one roll":                {cooking, redRolls, redRolls, app.AlreadyEntered},
		"one roll, misread":       {cooking, redRolls, `{"move":"heat","player":1,"die":"3"}`, app.AlreadyEntered},
		"a roll and a shake":      {cooking, redRolls, `{"move":"shake","player":1,"grains":{}}`, accepted},
		"one tile":                {picking, redPicks, ofBlue(redPicks), app.AlreadyEntered},
		"two tiles":               {picking, redPicks, strings.Replace(ofBlue(redPicks), "red", "blue", 1), accepted},
		"what the rules refuse":   {picking, redPicks, redPicks, "nothing-to-pick"},
		"two tallies":             {cleanUp, tally, strings.Replace(tally, "20", "21", 1), app.AlreadyEntered},
		"two counts":              {cleanUp, `{"move":"count","coins":3}`, `{"move":"count","coins":4}`, app.AlreadyEntered},
		"one player's order":      {cleanUp, order, order, app.AlreadyEntered},
		"one player's two orders": {cleanUp, order, strings.Replace(order, "5", "6", 1), accepted},
		"two players' orders":     {cleanUp, order, ofBlue(order), accepted},
		"nobody's orders":         {cleanUp, unnamed, unnamed, accepted},
		"one glass":               {running, place, place, app.AlreadyEntered},
		"two tips":                {running, "tip", "tip", accepted},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := boot(t, disktest.New())
				r.play(c.game)
				same(t, "the first", r.enter(app.Request{Move: parse(t, c.first), Sender: table.Sender{Phone: "a"}}), accepted)
				time.Sleep(300 * time.Millisecond)
				same(t, "the second", r.enter(app.Request{Move: parse(t, c.second), Sender: table.Sender{Phone: "b"}}), c.want)
			})
		})
	}
}

func TestWhoIsAskedAboutARollThatWasJustEntered(t *testing.T) {
	phone, other, keys := table.Sender{Phone: "a"}, table.Sender{Phone: "b"}, table.Sender{AtBox: true}
	for name, c := range map[string]struct {
		first, second       table.Sender
		later               time.Duration
		meanwhile           []string
		slowLink, confirmed bool
		want                string
	}{
		"a phone after the keys":    {first: keys, second: phone, want: app.AlreadyEntered},
		"the keys after a phone":    {first: phone, second: keys, want: app.AlreadyEntered},
		"a phone on a slow link":    {first: phone, second: other, later: time.Minute, slowLink: true, want: app.AlreadyEntered},
		"after another move":        {first: phone, second: other, meanwhile: []string{`{"move":"fix","player":2,"cups":2}`}, want: app.AlreadyEntered},
		"a phone that has seen it":  {first: phone, second: other, later: 3 * time.Second, want: accepted},
		"a phone that has agreed":   {first: phone, second: other, slowLink: true, confirmed: true, want: accepted},
		"one phone's waiting taps":  {first: phone, second: phone, slowLink: true, want: accepted},
		"the keys twice":            {first: keys, second: keys, want: accepted},
		"a phone after a program":   {second: phone, want: accepted},
		"after the first is undone": {first: phone, second: other, meanwhile: []string{"undo"}, want: accepted},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := boot(t, disktest.New())
				r.play(cooking)
				seen := app.Seen{Scope: app.Stage, Revision: r.table.Snapshot().Revision}
				same(t, "the first", r.enter(app.Request{Move: parse(t, redRolls), Sender: c.first, Seen: seen}), accepted)
				r.play(c.meanwhile...)
				time.Sleep(c.later)
				if !c.slowLink {
					seen.Revision = r.table.Snapshot().Revision
				}
				same(t, "the second", r.enter(app.Request{Move: parse(t, redRolls), Sender: c.second, Seen: seen, Confirmed: c.confirmed}), c.want)
			})
		})
	}
}
