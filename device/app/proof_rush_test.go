package app_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"souschef/device/testkit/randomgame"
	"souschef/game"
	"souschef/game/rush"
)

// A shift is one thing that happens at a table of Kitchen Rush, whatever is entered for it.
type shift struct {
	// move is nil for income that nobody enters. A tally and a count get their figures from the pieces.
	move            game.Object
	coins, prestige int
	// late marks what was paid before the coins were read, and entered afterwards.
	late bool
}

func (s shift) isOrder() bool   { return s.move.Name() == "served" || s.move.Name() == "unfinished" }
func (s shift) isReading() bool { return s.move.Name() == "tally" || s.move.Name() == "count" }

// off returns the shift with one figure changed.
func (s shift) off(field string, by int) shift {
	s.move = s.move.With(field, s.move.Int(field)+by)
	switch field {
	case "coins":
		s.coins += by
	case "prestige":
		s.prestige += by
	case "quick":
		s.prestige -= by
	}
	return s
}

// planRush returns four rounds, in which wages are often short. A round is closed with a tally,
// with a count and its orders, or with its orders alone.
func planRush(gen randomgame.Generator) (plan []shift) {
	rehire := shift{move: game.Move("rehire").With("glass", "3b"), coins: -2}
	for range 4 {
		closing, coins, prestige := gen.IntN(3), 12+gen.IntN(22), 2+gen.IntN(3)
		plan = append(plan, shift{move: game.Move("start")}, shift{move: game.Move("draw").With("orders", 4), coins: 4},
			shift{move: game.Move("tip"), coins: 1}, shift{move: game.Move("buy"), coins: -1})
		if rehire.late = closing < 2 && gen.IntN(2) == 0; !rehire.late {
			plan = append(plan, rehire)
		}
		plan = append(plan, shift{move: game.Move("time-up")})
		switch closing {
		case 0:
			plan = append(plan, shift{coins: coins, prestige: prestige}, shift{move: game.Move("tally").With("orders", 3)})
		case 1:
			plan = append(plan, shift{coins: gen.IntN(4)}, shift{move: game.Move("count")})
		}
		if rehire.late {
			plan = append(plan, rehire)
		}
		if closing > 0 {
			plan = append(plan,
				shift{move: game.Object{"move": "served", "orders": 3, "coins": coins, "prestige": prestige + 1}, coins: coins, prestige: prestige + 1},
				shift{move: game.Object{"move": "unfinished", "orders": 1, "quick": 0}, prestige: -1})
		}
		plan = append(plan, shift{move: game.Move("settle")})
	}
	return plan
}

// rushPieces are what lies on the table. Away counts the glasses out of play, by their owner's name.
type rushPieces struct {
	Coins, Prestige, BonusCards int
	Away                        map[string]int
}

// A restaurant is a table that does what the box says.
type restaurant struct {
	rushPieces
	// rewards are the coins and the prestige of the orders, which are taken with the wages.
	rewards shift
}

func newRestaurant(start game.State) *restaurant {
	return &restaurant{rushPieces: rushPieces{Coins: viewOf[rush.View](start).Coins, Away: map[string]int{}}}
}

// do moves the pieces for a shift, and returns its move. next is the shift after it.
func (k *restaurant) do(s, next shift) game.Object {
	if s.isOrder() {
		k.rewards.coins, k.rewards.prestige = k.rewards.coins+s.coins, k.rewards.prestige+s.prestige
		return s.move
	}
	k.Coins, k.Prestige = k.Coins+s.coins, k.Prestige+s.prestige
	if !s.isReading() {
		return s.move
	}
	move := s.move.With("coins", k.Coins)
	if next.late {
		move["coins"] = k.Coins + next.coins
	}
	if move.Name() == "tally" {
		move["prestige"] = k.Prestige
	}
	return move
}

// obey does what the box says after a move.
func (k *restaurant) obey(move game.Object, after game.State) {
	v := viewOf[rush.View](after)
	if move.Name() == "settle" {
		wages := v.Settled[len(v.Settled)-1].Settlement
		k.Coins += k.rewards.coins - wages.Paid
		k.Prestige += k.rewards.prestige - wages.Penalty()
		k.BonusCards, k.rewards = k.BonusCards+wages.BonusChange, shift{}
	}
	clear(k.Away)
	k.setAside(1, v.Describe(v.Unpaid...)...)
}

func (k *restaurant) setAside(sign int, glasses ...game.Notice) {
	for _, owned := range glasses {
		k.Away[fmt.Sprint(owned.Args["name"])] += sign * owned.Args.Int("count")
	}
	maps.DeleteFunc(k.Away, func(_ string, count int) bool { return count == 0 })
}

// putRight follows instructions to the letter.
func (k *restaurant) putRight(t *testing.T, chores []game.Notice) {
	t.Helper()
	signs := map[string]int{
		"chore/coins-in": 1, "chore/coins-out": -1, "chore/glass-out": 1, "chore/glass-in": -1, "bonus-draw": 1, "bonus-return": -1,
		"chore/prestige-up": 1, "chore/prestige-down": -1,
	}
	for _, chore := range chores {
		switch sign, args := signs[chore.Code], chore.Args; chore.Code {
		case "chore/coins-in", "chore/coins-out":
			if k.Coins += sign * args.Int("count"); args.Bool("exact") {
				same(t, "the total that the chore gives", args.Int("total"), k.Coins)
			}
		case "chore/glass-out", "chore/glass-in":
			glasses, _ := args["glass"].(game.Notice)
			k.setAside(sign, glasses)
		case "bonus-draw", "bonus-return":
			k.BonusCards += sign * args.Int("count")
		case "chore/prestige-up", "chore/prestige-down":
			k.Prestige += sign * args.Int("steps")
		case "chore/prestige":
			k.Prestige = args.Int("prestige")
		}
	}
}

// possible leaves out the rehiring of a glass that is at work.
func possible(s shift, state game.State) shift {
	if s.move.Name() == "rehire" && !slices.Contains(viewOf[rush.View](state).Unpaid, s.move.Text("glass")) {
		return shift{}
	}
	return s
}

// A rushSlip is a slip in the shift at an index. Its kind is a move, and then the wrong field, "forgotten" or "invented".
type rushSlip struct {
	at, by int
	how    string
	slip   game.Slip
}

// make moves the pieces as the slip does, and returns the move entered and the true one.
func (m rushSlip) make(k *restaurant, s, next shift) (entered, truth game.Object) {
	asEntered, asTrue := s, s
	switch m.how {
	case "forgotten":
		asEntered = shift{}
	case "invented":
		asTrue = shift{}
	default:
		asEntered = s.off(m.how, m.by)
	}
	if m.slip == game.AtTable {
		if entered = k.do(asEntered, next); s.isReading() {
			return entered, entered.With(m.how, entered.Int(m.how)-m.by)
		}
		return entered, asTrue.move
	}
	if truth = k.do(asTrue, next); s.isReading() {
		return truth.With(m.how, truth.Int(m.how)+m.by), truth
	}
	return asEntered.move, truth
}

// playWithSlip plays a plan until it ends, the game ends, or the table cannot pay what the box says.
// It returns what really happened, and the slip's entry with the move entered and the true one.
func (k *restaurant) playWithSlip(r *rig, plan []shift, m rushSlip) (happened []shift, entry int, entered, truth game.Object) {
	lines := 0
	for i, s := range plan {
		now, next := r.table.Snapshot(), shift{}
		if i+1 < len(plan) {
			next = possible(plan[i+1], now.State)
		}
		if s = possible(s, now.State); now.Over || i > m.at+1 && s.move.Name() == "start" && k.Coins < 0 {
			break
		}
		var move game.Object
		if i == m.at {
			entered, truth = m.make(k, s, next)
			if move, entry = entered, lines+1; truth == nil {
				s = shift{}
			}
		} else {
			move = k.do(s, next)
		}
		if happened = append(happened, s); move != nil {
			k.obey(move, r.submit(move).After)
			lines++
		}
	}
	return happened, entry, entered, truth
}

// playCleanly returns the table and the state that the same shifts lead to with no slip.
func playCleanly(t *testing.T, state game.State, happened []shift) (*restaurant, game.State) {
	t.Helper()
	k := newRestaurant(state)
	for i, s := range happened {
		if _, over := state.Result(); over {
			break
		}
		var next shift
		if i+1 < len(happened) {
			next = possible(happened[i+1], state)
		}
		if move := k.do(possible(s, state), next); move != nil {
			var err error
			state, _, err = state.Apply(move)
			must(t, err)
			k.obey(move, state)
		}
	}
	return k, state
}

func rushStanding(state game.State) string {
	v := viewOf[rush.View](state)
	result, _ := state.Result()
	return fmt.Sprint(v.Phase, v.Round, v.Coins, v.Prestige, v.Orders, v.BonusCards, v.Unpaid, v.Missed, result)
}

// chooseRushSlip returns a plan that has a slip of a kind in its first two rounds, and stops some time after it.
func chooseRushSlip(gen randomgame.Generator, kind string, slip game.Slip) ([]shift, rushSlip) {
	name, how, _ := strings.Cut(kind, " ")
	m := rushSlip{how: how, slip: slip, by: map[string]int{"coins": randomgame.Pick(gen, []int{-12, -4, 6}), "prestige": randomgame.Pick(gen, []int{-2, 2}), "quick": 1}[how]}
	if name == "count" {
		m.by = max(m.by, -2) // The office may hold no more.
	}
	for {
		plan := planRush(gen)
		m.at = gen.IntN(len(plan) / 2)
		end := min(m.at+4+gen.IntN(len(plan)), len(plan))
		if plan[m.at].move.Name() == name && (end == len(plan) || !plan[end].late) {
			return plan[:end], m
		}
	}
}

func TestACorrectedGameOfKitchenRushIsTheGameWithoutTheSlip(t *testing.T) {
	t.Parallel()
	kinds := []string{"tally coins", "tally prestige", "count coins", "served coins", "served prestige", "unfinished quick", "served forgotten", "served invented", "buy forgotten", "tip invented"}
	eachSlip(t, kinds, func(r *rig, gen randomgame.Generator, kind string, slip game.Slip) {
		t := r.t
		r.play(`{"game":"rush","players":["A","B","C"],"bonus_at":[3,6],"goal":{"orders":12,"coins":8,"prestige":7}}`)
		start := r.table.Snapshot()
		plan, m := chooseRushSlip(gen, kind, slip)
		k := newRestaurant(start.State)
		happened, entry, entered, truth := k.playWithSlip(r, plan, m)
		clean, want := playCleanly(t, start.State, happened)
		_, over := want.Result()
		if over && r.table.Snapshot().Clock.Running {
			r.play("pause") // No correction may stop the clock.
		}

		switch gen.IntN(4) {
		case 0: // The game is corrected after it has been stored.
			r.play(twoPlayers)
			p := r.correct(start.ID, editFor(entry, entered, truth), slip)
			same(t, "stored game", rushStanding(p.After), rushStanding(want))
			same(t, "its chores", p.Chores, nil)
			return
		case 1: // The first correction goes only half the way.
			if m.by%2 == 0 && m.by != 0 {
				k.putRight(t, r.correctOnTable(editFor(entry, entered, truth.With(m.how, truth.Int(m.how)+m.by/2)), slip).Chores)
			}
		}
		wasOver := r.table.Snapshot().Over
		p := r.correctOnTable(editFor(entry, entered, truth), slip)
		same(t, "game", rushStanding(p.After), rushStanding(want))
		if !over && !wasOver {
			k.putRight(t, p.Chores)
			same(t, "pieces", k.rushPieces, clean.rushPieces)
			if v := viewOf[rush.View](p.After); v.Phase == rush.Ready {
				same(t, "coins and prestige", [2]int{k.Coins, k.Prestige}, [2]int{v.Coins, v.Prestige})
			}
		}
	})
}
