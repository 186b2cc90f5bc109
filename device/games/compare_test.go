package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"souschef/device/games"
	"souschef/device/testkit/charttest"
	"souschef/device/testkit/randomgame"
	"souschef/device/text"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

var english = games.All.Catalog().English()

func compare(rules game.Rules, before, after game.State) (lines []string) {
	c := games.All[slices.Index(games.All.Rules().Names(), rules.Name())].Advice.Compare(before, after, nil)
	for _, notice := range slices.Concat(c.Facts, c.Instructions(after)) {
		lines = append(lines, english.ForGame(rules.Name()).Notice(notice))
	}
	return lines
}

func TestACorrectionIsDescribedInPlayersTerms(t *testing.T) {
	const (
		cleanup = `{"game":"rush","players":["Red","Blue"],"rounds":%d}
{"move":"start"}
{"move":"time-up"}
{"move":"count","coins":4}
{"move":"served","coins":%d,"prestige":2}
{"move":"settle"}`
		soup = `{"game":"alacarte","players":["Red","Blue"]}
{"move":"pick","player":1,"dish":{"name":"Soup","colour":"red","points":3,"heat":[2,4],"spices":{"herbs":1}}}
{"move":"pick","player":2,"dish":{"colour":"blue","points":2,"heat":[2,4]}}
{"move":"heat","player":1,"die":"3"}
`
	)
	for _, tt := range []struct {
		rules               game.Rules
		before, after, want string
	}{
		{rush.Rules{}, fmt.Sprintf(cleanup, 4, 21), fmt.Sprintf(cleanup, 4, 9), `
Blue's glass 2 was not paid after all, in round 1
Coins: 1, not 10
Prestige: 1, not 2
Take 9 coins out of the office, so that it holds 1
Move the prestige marker to 1
Take Blue's glass out of play`},
		{rush.Rules{}, fmt.Sprintf(cleanup, 1, 11), fmt.Sprintf(cleanup, 1, 21), `
The game is won after all
Coins: 10, not 0
Put 10 coins back in the office, so that it holds 10`},
		{rush.Rules{}, fmt.Sprintf(cleanup, 1, 21), fmt.Sprintf(cleanup, 2, 21), `
The game is not over after all
Round 2 is yet to start
Rounds: 2, not 1
Move the round marker to 2`},
		{alacarte.Rules{}, soup + `{"move":"heat","player":1,"die":"2"}`, soup + `{"move":"shake","player":1,"grains":{"lemon":1}}`, `
In Red's pan, Soup (red) is not burnt after all
Red can win no star with Soup (red)
Left in the lemon shaker: 14
Set Red's stove to 3
Red's pan should hold 1 lemon`},
		{alacarte.Rules{}, soup + `{"move":"shake","player":1,"grains":{"herbs":1}}`, soup + `{"move":"shake","player":1,"grains":{}}`, `
Red did not serve Soup (red) after all
Red has 0 points, not 3
Red has 0 stars, not 1
Left in the herbs shaker: 15
Take Soup (red) off Red's tray
Red should have 0 stars
Red's pan should hold Soup (red)
Set Red's stove to 3
Red's pan should hold no grains`},
	} {
		last := func(file string) game.State {
			steps := charttest.Play(t, tt.rules, file).Steps
			return steps[len(steps)-1].State
		}
		got := compare(tt.rules, last(tt.before), last(tt.after))
		if diff := cmp.Diff(strings.Split(tt.want, "\n")[1:], got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

// eachPair compares pairs of states from random games, which differ in every way that a correction
// can cause.
func eachPair[View any](t *testing.T, rules game.Rules, check func(was, now View, wantLine func(differs bool, line string))) {
	t.Helper()
	randomgame.Walk(t, rules, func(t *testing.T, d randomgame.Generator, steps []randomgame.Step) {
		for _, step := range steps {
			if said := compare(rules, step.After, step.After); len(said) > 0 {
				t.Errorf("nothing differs, but it says %q", said)
			}
			other := randomgame.Pick(d, steps).Before
			for _, pair := range [][2]game.State{{step.After, other}, {other, step.After}} {
				said := strings.Join(compare(rules, pair[0], pair[1]), "\n")
				if strings.Contains(said, text.Missing) || strings.Contains(said, "no value") {
					t.Errorf("a message is lacking in:\n%s", said)
				}
				was, _ := pair[0].View().(View)
				now, _ := pair[1].View().(View)
				check(was, now, func(differs bool, line string) {
					if differs && !strings.Contains(said, line) {
						t.Errorf("%q is lacking in:\n%s", line, said)
					}
				})
			}
		}
	})
}

func TestEveryTotalThatDiffersInKitchenRushHasALine(t *testing.T) {
	eachPair(t, rush.Rules{}, func(was, now rush.View, wantLine func(bool, string)) {
		counted := !was.TimerOnly() && !now.TimerOnly()
		wantLine(was.Log != now.Log, "Timer only")
		wantLine(counted && was.Orders != now.Orders, fmt.Sprintf("Orders served: %d, not %d", now.Orders, was.Orders))
		wantLine(counted && now.Economy && was.Coins != now.Coins, fmt.Sprintf("Coins: %d, not %d", now.Coins, was.Coins))
		wantLine(counted && now.Economy && was.Prestige != now.Prestige, fmt.Sprintf("Prestige: %d, not %d", now.Prestige, was.Prestige))
		rewardsIn := was.Phase != rush.Cleanup && now.Phase != rush.Cleanup
		wantLine(counted && now.Economy && rewardsIn && was.Prestige != now.Prestige, fmt.Sprint("prestige marker to ", now.Prestige))
		wantLine(was.Round != now.Round, fmt.Sprint("round marker to ", now.Round))
		wantLine(counted && was.BonusCards != now.BonusCards, "bonus card")
		wantLine(was.Fouls != now.Fouls, "Fouls")
		wantLine(len(was.Upgrades) != len(now.Upgrades), "upgrade")
		wantLine(len(was.Broken) != len(now.Broken), "broken")
		wantLine(!slices.Equal(was.Staff, now.Staff), " play")
		wantLine((was.Result == nil) != (now.Result == nil), "The game is")
	})
}

func TestEveryTotalThatDiffersInALaCarteHasALine(t *testing.T) {
	eachPair(t, alacarte.Rules{}, func(was, now alacarte.View, wantLine func(bool, string)) {
		cooking := now.Log == "full"
		wantLine(was.Phase != now.Phase, "over after all")
		wantLine(cooking && now.Phase == "play" && was.DueTurn() != now.DueTurn(), "'s turn")
		for i, p := range now.Players {
			old := was.Players[i]
			wantLine(old.Points != p.Points, fmt.Sprintf("%s has %d point", p.Name, p.Points))
			wantLine(old.Stars != p.Stars, fmt.Sprintf("%s has %d star", p.Name, p.Stars))
			wantLine(old.Dishes != p.Dishes, p.Name+"'s tray")
			wantLine(cooking && old.Heat != p.Heat, fmt.Sprintf("%s's stove to %d", p.Name, p.Heat))
			wantLine(cooking && (old.Grains != p.Grains || !cmp.Equal(old.Dish, p.Dish)), p.Name+"'s pan")
			wantLine(cooking && old.Cups != p.Cups, " cup")
		}
	})
}
