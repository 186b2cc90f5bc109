package app_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/device/testkit/refusaltest"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

const (
	red, blue  = 1, 2
	twoCooks   = `{"game":"alacarte","players":["Red","Blue"]}`
	lemonShake = `{"move":"shake","player":1,"grains":{"lemon":1}}`
)

func pick(seat, low, high, lemon int) string {
	return fmt.Sprintf(`{"move":"pick","player":%d,"dish":{"colour":"red","points":3,"heat":[%d,%d],"spices":{"lemon":%d}}}`, seat, low, high, lemon)
}

func roll(seat, die int) string {
	return fmt.Sprintf(`{"move":"heat","player":%d,"die":"%d"}`, seat, die)
}

// otherEdits lists the edits that follow from the first, such as "strike 6".
func otherEdits(correction game.Object) (edits []string) {
	for _, edit := range table.Edits(correction)[1:] {
		edits = append(edits, fmt.Sprint(edit.Name(), " ", edit.IntOr("entry", edit.Int("before"))))
	}
	return edits
}

func TestACorrectionInALaCarteKeepsTheOtherCooksMoves(t *testing.T) {
	const end = `{"move":"end","player":1}`
	slow := pick(red, 6, 7, 2)
	for name, tt := range map[string]struct {
		// first is entry 1, and later are the entries from 3. Entry 2 is Blue's pick.
		first string
		later []string
		edit  string
		// edits are the dependent ones, and want has the heats, the pans and the turn.
		edits []string
		want  string
	}{
		"a mistyped tile was not burnt": {
			pick(red, 2, 3, 2),
			[]string{roll(red, 3), lemonShake, roll(red, 1), `{"move":"bin","player":1}`, slow, roll(blue, 1), roll(blue, 2)},
			`{"move":"amend","entry":1,"to":` + pick(red, 2, 5, 2) + `}`,
			[]string{"strike 6", "strike 7"},
			"4 cooking, 3 cooking, {2 1}",
		},
		"a mistyped tile was burnt": {
			pick(red, 2, 5, 1),
			[]string{roll(red, 3), lemonShake, strings.Replace(slow, "red", "blue", 1), roll(red, 1), roll(blue, 1)},
			`{"move":"amend","entry":1,"to":` + pick(red, 2, 2, 1) + `}`,
			[]string{"amend 4", "insert 5"},
			"1 cooking, 1 cooking, {2 2}",
		},
		"a roll finishes the dish": {
			pick(red, 3, 4, 1),
			[]string{lemonShake, roll(red, 1), roll(red, 1), roll(blue, 1), roll(blue, 2)},
			`{"move":"amend","entry":5,"to":` + roll(red, 2) + `}`,
			[]string{"amend 6", "amend 7"},
			"0 empty, 3 cooking, {2 1}",
		},
		"a turn's last action is removed": {
			slow,
			[]string{roll(red, 1), roll(red, 1), roll(red, 1), roll(blue, 1), roll(blue, 2)},
			`{"move":"strike","entry":5}`,
			[]string{"amend 6"},
			"2 cooking, 3 cooking, {2 1}",
		},
		"a forgotten roll comes before End turn": {
			slow,
			[]string{roll(red, 1), roll(red, 1), end, roll(blue, 1)},
			`{"move":"insert","before":5,"add":` + roll(red, 2) + `}`,
			[]string{"strike 5"},
			"4 cooking, 1 cooking, {2 2}",
		},
		"a forgotten roll is added after End turn": {
			slow,
			[]string{roll(red, 1), roll(red, 1), end, roll(blue, 1)},
			`{"move":"insert","before":6,"add":` + roll(red, 2) + `}`,
			[]string{"strike 5"},
			"4 cooking, 1 cooking, {2 2}",
		},
		"a forgotten roll had Blue's booked to Red": {
			slow,
			[]string{roll(red, 1), roll(red, 1), roll(red, 3), roll(blue, 1)},
			`{"move":"insert","before":5,"add":` + roll(red, 2) + `}`,
			[]string{"amend 5"},
			"4 cooking, 4 cooking, {2 1}",
		},
		"the crêpe that ended a turn was never picked": {
			pick(red, 2, 2, 0),
			[]string{roll(red, 2), `{"move":"crepe","player":1}`},
			`{"move":"amend","entry":3,"to":` + roll(red, 1) + `}`,
			[]string{"amend 4"},
			"1 cooking, 0 cooking, {2 3}",
		},
		"a roll is added in another cook's turn": {
			slow,
			[]string{roll(red, 1), roll(red, 1)},
			`{"move":"insert","before":4,"add":` + roll(blue, 2) + `}`, nil, "2 cooking, 2 cooking, {1 1}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := boot(t, disktest.New())
			r.play(twoCooks, tt.first, pick(blue, 6, 7, 2), strings.Join(tt.later, "\n"))
			p := r.correctOnTable(parse(t, tt.edit), game.InTyping)
			same(t, "dependent edits", otherEdits(p.Move), tt.edits)
			v := viewOf[alacarte.View](p.After)
			same(t, "the game", fmt.Sprintf("%d %s, %d %s, %v", v.Players[0].Heat, v.Players[0].Pan, v.Players[1].Heat, v.Players[1].Pan, v.DueTurn()), tt.want)
		})
	}
}

func TestARehiringThatACorrectionRemovesGivesItsCoinsBack(t *testing.T) {
	const rehire, count = `{"move":"rehire","glass":"2b"}`, `{"move":"count","coins":20}`
	for _, entries := range [][]string{{rehire, count}, {count, rehire}, {count, count, rehire}} {
		r := boot(t, disktest.New())
		r.play(twoPlayers, tallied(13), "start", "time-up", strings.Join(entries, "\n"))
		p := r.correctOnTable(table.Amend(3, tally(15)), game.InTyping)
		same(t, "coins: 20, less a wage of 3, and 2 back", viewOf[rush.View](p.After).Coins, 19)
		pieces, err := json.Marshal(p.Move["pieces"])
		must(t, err)
		same(t, "pieces", string(pieces), `{"coins":-1,"prestige":1}`)
	}
}

func TestACorrectionWithTooManyEditsIsRefused(t *testing.T) {
	r := boot(t, disktest.New())
	r.play(begunRush, strings.Repeat("tip\n", table.MaxEdits)+"time-up")
	_, err := r.propose(table.Strike(1))
	same(t, "refusal", refusaltest.Code(err), table.TooLarge)
}
