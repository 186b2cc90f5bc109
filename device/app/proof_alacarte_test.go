package app_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"souschef/device/table"
	"souschef/device/testkit/randomgame"
	"souschef/game"
	"souschef/game/alacarte"
)

// A station is one cook's pieces. A tile is known by its name.
type station struct {
	Tile              string
	Heat, Cups, Stars int
	Grains            map[string]int
	Tray, Bin         []string
}

func tileName(dish game.Notice) string { return fmt.Sprint(dish.Args["dish"]) }

func (s *station) emptyPan() { s.Tile, s.Heat, s.Grains = "", 0, map[string]int{} }

func (s *station) warm(by int) {
	if s.Tile != "" {
		s.Heat = min(max(s.Heat+by, 0), 7)
	}
}

func (s *station) pour(grains game.Object) {
	for kind := range grains {
		s.Grains[kind] += grains.Int(kind)
	}
}

func grainsIn(list game.Notice) map[string]int {
	grains := map[string]int{}
	kinds, _ := list.Args["kinds"].([]game.Notice)
	for _, kind := range kinds {
		grains[fmt.Sprint(kind.Args["kind"])] = kind.Args.Int("count")
	}
	return grains
}

// A kitchen is a table of A la carte that does what the box says. Its players are named 1, 2 and so on.
type kitchen struct {
	*rig
	gen      randomgame.Generator
	stations []station
	// turn is the table's own, which differs from the box's after an entry was forgotten.
	turn alacarte.DueTurn
	// happened are the true moves, and lines counts those that were entered.
	happened []game.Object
	lines    int
	// plain rules out coffee and the crêpe, which nobody could book to the wrong cook without noticing.
	plain bool
}

func (k *kitchen) view() alacarte.View { return viewOf[alacarte.View](k.table.Snapshot().State) }

func (k *kitchen) stationOf(name any) *station {
	seat, _ := strconv.Atoi(fmt.Sprint(name))
	return &k.stations[seat-1]
}

// do moves the pieces for a move.
func (k *kitchen) do(move game.Object) {
	if move == nil {
		return
	}
	s := k.stationOf(move["player"])
	if move.Name() == "coffee" {
		s.Cups = max(s.Cups-1, 0)
	}
	switch move.Name() + " " + move.Text("die") + move.Text("cup") {
	case "pick ":
		s.Tile = move.Group("dish").Text("name")
	case "crepe ":
		s.Tile = tileName(game.Notice{})
	case "bin ":
		s.Bin = append(s.Bin, s.Tile)
		s.emptyPan()
	case "shake ":
		s.pour(move.Group("grains"))
	case "heat 1", "heat 2", "heat 3":
		by, _ := strconv.Atoi(move.Text("die"))
		s.warm(by)
	case "heat all":
		for i := range k.stations {
			k.stations[i].warm(1)
		}
	case "heat cup":
		s.Cups++
	case "coffee cool":
		s.warm(-move.Int("by"))
	case "coffee season":
		k.stationOf(move["rival"]).pour(move.Group("grains"))
	case "coffee swap":
		rival := k.stationOf(move["rival"])
		s.Tile, s.Heat, s.Grains, rival.Tile, rival.Heat, rival.Grains = rival.Tile, rival.Heat, rival.Grains, s.Tile, s.Heat, s.Grains
	}
}

// enter enters a move, and serves what the box says is done.
func (k *kitchen) enter(move game.Object) {
	if move == nil {
		return
	}
	k.lines++
	for _, notice := range k.submit(move).Notices {
		switch notice.Code {
		case "done":
			s := k.stationOf(notice.Args["name"])
			s.Tray = append(s.Tray, s.Tile)
			s.emptyPan()
		case "star":
			k.stationOf(notice.Args["name"]).Stars++
		}
	}
}

// putRight follows instructions to the letter.
func (k *kitchen) putRight(chores []game.Notice) {
	for _, chore := range chores {
		s, args := k.stationOf(chore.Args["name"]), chore.Args
		dish, _ := args["dish"].(game.Notice)
		grains, _ := args["grains"].(game.Notice)
		isDish := func(tile string) bool { return tile == tileName(dish) }
		switch chore.Code {
		case "chore/served":
			s.Tray = append(s.Tray, tileName(dish))
		case "chore/not-served":
			s.Tray = slices.DeleteFunc(s.Tray, isDish)
		case "chore/binned":
			s.Bin = append(s.Bin, tileName(dish))
		case "chore/not-binned":
			s.Bin = slices.DeleteFunc(s.Bin, isDish)
		case "chore/pan":
			s.Tile = tileName(dish)
		case "chore/empty-pan":
			s.Tile, s.Grains = "", map[string]int{}
		case "chore/stove":
			s.Heat = args.Int("heat")
		case "chore/grains":
			s.Grains = grainsIn(grains)
		case "chore/stars":
			s.Stars = args.Int("count")
		case "chore/cups":
			s.Cups = args.Int("count")
		}
	}
}

// stationsOf returns the pieces as a view has them.
func stationsOf(v alacarte.View) []station {
	var stations []station
	for _, p := range v.Players {
		s := station{Heat: p.Heat, Cups: p.Cups, Stars: p.Stars, Grains: grainsIn(p.Grains.Notice())}
		if p.Dish != nil {
			s.Tile = tileName(p.Dish.Notice())
		}
		stations = append(stations, s)
	}
	for _, outcome := range v.Outcomes {
		if s := &stations[outcome.Seat-1]; outcome.Ruin == "" {
			s.Tray = append(s.Tray, tileName(outcome.Dish.Notice()))
		} else {
			s.Bin = append(s.Bin, tileName(outcome.Dish.Notice()))
		}
	}
	return stations
}

func describeStations(stations []station) (lines []string) {
	for _, s := range stations {
		slices.Sort(s.Tray)
		slices.Sort(s.Bin)
		lines = append(lines, fmt.Sprintf("%+v", s))
	}
	return lines
}

func (k *kitchen) randomTile(name string) game.Object {
	low := 2 + k.gen.IntN(3)
	return game.Object{"name": name, "colour": name, "points": 1 + k.gen.IntN(5), "heat": game.List(low, low+k.gen.IntN(3)), "spices": game.Object{"lemon": k.gen.IntN(3)}}
}

func (k *kitchen) randomAction(name string, seat int) game.Object {
	move := game.Move(name).With("player", seat)
	if name == "shake" {
		return move.With("grains", game.Object{randomgame.Pick(k.gen, []string{"lemon", "lemon", "salt"}): 1 + k.gen.IntN(2)})
	}
	return move.With("die", randomgame.Pick(k.gen, []string{"1", "1", "2", "3", "all", "cup"}))
}

// next returns what happens next at the table.
func (k *kitchen) next() game.Object {
	v, state := k.view(), k.table.Snapshot().State
	if len(v.Picking) > 0 {
		if crepe := game.Move("crepe").With("player", v.Picking[0]); !k.plain && k.gen.IntN(6) == 0 && game.Accepts(state, crepe) {
			return crepe
		}
		return game.Move("pick").With("player", v.Picking[0]).With("dish", k.randomTile(fmt.Sprint("t", k.lines)))
	}
	own := game.Object{"player": v.Turn}
	moves := []game.Object{own.With("move", "bin"), own.With("move", "flip").With("landed", k.gen.IntN(2) == 0)}
	switch roll, coffee := k.gen.IntN(12), own.With("move", "coffee"); {
	case k.turn != v.DueTurn():
		return k.outOfStep(v)
	case roll == 0:
		moves = append(moves, own.With("move", "end"))
	case roll < 3 && !k.plain && k.stations[v.Turn-1].Cups > 0:
		rival := coffee.With("rival", v.Turn%len(v.Players)+1)
		moves = append(moves, randomgame.Pick(k.gen, []game.Object{
			coffee.With("cup", "point"), coffee.With("cup", "spoons"), coffee.With("cup", "cool").With("by", 1),
			rival.With("cup", "swap"), rival.With("cup", "season").With("grains", game.Object{"salt": 1}),
		}))
	case roll < 7:
		moves = append(moves, k.randomAction("shake", v.Turn))
	}
	moves = append(moves, k.randomAction("heat", v.Turn))
	return moves[slices.IndexFunc(moves, func(move game.Object) bool { return game.Accepts(state, move) })]
}

// outOfStep is next while the box is one action behind the table.
func (k *kitchen) outOfStep(v alacarte.View) game.Object {
	switch {
	case v.Players[v.Turn-1].Ruin != "":
		return game.Move("bin").With("player", v.Turn)
	case v.Turn != k.turn.Seat && k.gen.IntN(2) == 0:
		return game.Move("end").With("player", v.Turn) // Someone notices, and passes the turn on.
	}
	return k.randomAction(randomgame.Pick(k.gen, []string{"heat", "shake"}), k.turn.Seat)
}

func isRollOrShake(move game.Object) bool { return move.Name() == "heat" || move.Name() == "shake" }

// advanceTurn follows the table's own turns through a move.
func (k *kitchen) advanceTurn(move game.Object) {
	if isRollOrShake(move) {
		k.turn.Spoons--
	}
	if k.turn.Spoons == 0 || move.Name() == "end" && move.Int("player") == k.turn.Seat {
		k.turn = alacarte.DueTurn{Seat: k.turn.Seat%len(k.stations) + 1, Spoons: 3}
	}
}

// play makes a true move, and enters it for the cook whose turn the box shows.
func (k *kitchen) play(move game.Object) {
	v := k.view()
	inStep := k.turn == v.DueTurn()
	if inStep || move.Name() != "end" {
		k.happened = append(k.happened, move)
	}
	k.do(move)
	k.advanceTurn(move)
	if isRollOrShake(move) {
		move = move.With("player", v.Turn)
	}
	if k.enter(move); inStep {
		k.turn = k.view().DueTurn()
	}
}

// slipOf returns what is entered for the next move and what is true, if that move allows a kind of slip.
func (k *kitchen) slipOf(kind string, move game.Object) (entered, truth game.Object, ok bool) {
	seat := move.Int("player")
	switch kind {
	case "die", "grains":
		entered = k.randomAction(move.Name(), seat)
		return entered, move, move.Has(kind) && isRollOrShake(move) && fmt.Sprint(entered) != fmt.Sprint(move)
	case "tile":
		tile := k.randomTile(move.Group("dish").Text("name"))
		return move.With("dish", tile), move, move.Name() == "pick" && tile["points"] != move.Group("dish")["points"]
	case "invented":
		return move, nil, isRollOrShake(move)
	case "forgotten":
		return nil, move, isRollOrShake(move)
	}
	// A turn is ended early, and the next cook's action is booked to it.
	return move, move.With("player", seat%len(k.stations)+1), isRollOrShake(move) && k.turn.Spoons == 1
}

// playWithSlip plays for a while, makes a slip and plays on. It returns the edit that
// corrects the slip, or nil if the game ended first.
func (k *kitchen) playWithSlip(kind string, slip game.Slip) (edit game.Object) {
	for before, after := 4+k.gen.IntN(12), 12+k.gen.IntN(20); after > 0 && !k.table.Snapshot().Over; before-- {
		move := k.next()
		entered, truth, ok := k.slipOf(kind, move)
		if edit != nil {
			after--
		}
		if edit != nil || before > 0 || !ok {
			k.play(move)
			continue
		}
		edit = editFor(k.lines+1, entered, truth)
		if kind == "cook" {
			k.advanceTurn(game.Move("end").With("player", k.turn.Seat))
		}
		if truth != nil {
			k.happened = append(k.happened, truth)
		}
		k.do(map[game.Slip]game.Object{game.InTyping: truth, game.AtTable: entered}[slip])
		k.advanceTurn(truth)
		if k.enter(entered); slip == game.AtTable || !k.plain {
			k.turn = k.view().DueTurn()
		}
	}
	return edit
}

// actions returns the moves that no correction may lose, with their cooks.
func actions(moves []game.Object) (lines []string) {
	for _, move := range moves {
		if isRollOrShake(move) || move.Name() == "coffee" {
			lines = append(lines, fmt.Sprint(move.With("as_played", nil).With("spoons", nil)))
		}
	}
	return lines
}

// wantNothingLost checks that the log has every true action for its true cook. It
// may lack those after the game's new end, and a shake into a pan that holds the crêpe.
func (k *kitchen) wantNothingLost(log table.Log) {
	k.t.Helper()
	want := k.happened
	for entry := range log.All() {
		for _, got := range actions([]game.Object{entry.Move}) {
			i := slices.IndexFunc(want, func(move game.Object) bool {
				cook := viewOf[alacarte.View](entry.Before).Players[move.Int("player")-1]
				return len(actions([]game.Object{move})) > 0 && (move.Name() != "shake" || cook.Dish == nil || !cook.Dish.Crepe) ||
					slices.Contains(actions([]game.Object{move}), got)
			})
			if i < 0 || actions(want[i:])[0] != got {
				k.t.Fatalf("entry %d is %s, but what happened next is %v", entry.Number, got, want)
			}
			want = want[i+1:]
		}
	}
	if v := viewOf[alacarte.View](log.State()); v.Phase != "over" {
		same(k.t, "actions lost at the end", actions(slices.DeleteFunc(slices.Clone(want), func(move game.Object) bool {
			return move.Name() == "shake" && v.Players[move.Int("player")-1].Pan == "crepe"
		})), nil)
	}
}

// wantCleanGame compares a state with that of the true moves, if the rules accept them all as they are.
func (k *kitchen) wantCleanGame(start, got game.State) {
	k.t.Helper()
	for _, move := range k.happened {
		if _, over := start.Result(); over {
			break
		}
		var err error
		if start, _, err = start.Apply(move); err != nil {
			return
		}
	}
	want, v := viewOf[alacarte.View](start), viewOf[alacarte.View](got)
	same(k.t, "cooks", v.Players, want.Players)
	same(k.t, "winners", v.Winners, want.Winners)
}

func TestACorrectedGameOfALaCarteKeepsWhatHappened(t *testing.T) {
	t.Parallel()
	eachSlip(t, []string{"die", "grains", "tile", "invented", "forgotten", "cook"}, func(r *rig, gen randomgame.Generator, kind string, slip game.Slip) {
		t := r.t
		r.play(`{"game":"alacarte","players":["1","2"` + randomgame.Pick(gen, []string{"", `,"3"`, `,"3","4"`}) + `]}`)
		start := r.table.Snapshot()
		k := &kitchen{rig: r, gen: gen, plain: kind == "forgotten" || kind == "cook"}
		k.stations, k.turn = stationsOf(k.view()), k.view().DueTurn()
		edit := k.playWithSlip(kind, slip)
		if edit == nil {
			t.Skip("the game ended before the slip")
		}
		wasOver := r.table.Snapshot().Over

		switch gen.IntN(4) {
		case 0: // The game is corrected after it has been stored.
			r.play(twoPlayers)
			k.wantCleanGame(start.State, r.correct(start.ID, edit, slip).After)
			k.wantNothingLost(r.open(start.ID).Log)
			return
		case 1: // A coffee break that never happened is added first, and removed again.
			stray := r.correctOnTable(table.Insert(k.lines, game.Object{"move": "coffee", "player": 1, "cup": "point"}), game.AtTable)
			k.putRight(stray.Chores)
			k.putRight(r.correctOnTable(table.Strike(k.lines+1), game.AtTable).Chores)
		}
		p := r.correctOnTable(edit, slip)
		k.wantNothingLost(r.table.Snapshot().Log)
		k.wantCleanGame(start.State, p.After)
		if v := k.view(); v.Phase != "over" && !wasOver {
			k.putRight(p.Chores)
			same(t, "pieces", describeStations(k.stations), describeStations(stationsOf(v)))
			same(t, "turn", v.DueTurn().Seat, k.turn.Seat)
			// A flip or a shake that the dish no longer allows gives its spoon back.
			if !slices.ContainsFunc(k.happened, func(move game.Object) bool { return move.Name() == "crepe" }) {
				same(t, "spoons", v.DueTurn().Spoons, k.turn.Spoons)
			}
		}
	})
}
