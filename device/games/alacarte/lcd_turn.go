package alacarte

import (
	"slices"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/game"
	"souschef/hw"
)

const salt = "salt"

// During a turn, the top row of optional keys enters grainKeys, and the bottom row dieKeys.
var (
	spices    = []string{"paprika", "lemon", "herbs", "pepper"}
	grainKeys = append(slices.Clip(spices), salt)
	dieKeys   = []string{"1", "2", "3", "all", "cup"}
)

// turnScreen shows whose turn it is. Minus enters a roll, plus a shake, and OK lists the moves. The
// keys do not depend on what the dish needs, so that players can learn them by heart.
type turnScreen struct{ gameUI }

func (t turnScreen) Draw() lcd.Page {
	v := t.view()
	player := t.player(v.Turn)
	head := t.Words().Fill("turn.head", t.playerArgs(player).With("spoons", v.Spoons))
	if hurry := t.Snapshot().Reminder; hurry != nil {
		head = t.Words().Notice(hurry.Notice)
	}
	rows, keys := t.panRows(player), t.keysRows()
	if t.Size().Tall() {
		return lcd.Page{head, rows[0], t.InTurn(append(rows[1:], t.contentsRow(player))...), t.InTurn(append(keys, t.lastMoveRow())...)}
	}
	if undo := t.Snapshot().Undo; undo != nil && undo.Move.Name() == "shake" && undo.Move.Int("player") == v.Turn {
		slices.Reverse(rows) // What the shake has changed comes first.
	}
	return lcd.Page{head, t.InTurn(append(rows, keys...)...)}
}

func (t turnScreen) keysRows() []string {
	switch seat := t.view().Turn; t.player(seat).Pan {
	case "ruined":
		return []string{t.Say("turn.ruined", "coffee", len(t.offersTo(seat, "coffee")) > 0)}
	case "crepe":
		return []string{t.Say("turn.crepe", "flip", len(t.offersTo(seat, "flip")) > 0)}
	}
	return []string{t.Say("turn.keys"), t.Say("turn.other-key")}
}

// lastMoveRow describes the last move in one row.
func (t turnScreen) lastMoveRow() string {
	if undo := t.Snapshot().Undo; undo != nil {
		return lcd.Rows(t.Words().Notice(undo.What))[0]
	}
	return ""
}

func (t turnScreen) Press(key hw.Key) {
	position, optional := key.Position()
	seat := t.view().Turn
	player := t.player(seat)
	switch {
	case key == hw.KeyBack:
		t.Undo()
	case optional && position <= len(grainKeys):
		t.startCountByKey(t.shakeMove(), key)
	case position == len(grainKeys)+len(dieKeys) && player.Ruin != "" && len(t.offersTo(seat, "coffee")) > 0:
		t.openCoffee(seat)
	case optional:
		t.Play(game.Move("heat").With("player", seat).With("die", dieKeys[position-len(grainKeys)-1]))
	case player.Pan == "ruined":
		t.openRuined(key)
	case len(t.offersTo(seat, "flip")) > 0:
		t.openMenu(t.Say("turn.flip"), t.Say("help.crepe-turn"), append(t.OfferItems(t.offersTo(seat, "flip")), t.pansItem())...)
	case key == hw.KeyMinus, player.Pan == "crepe":
		t.openDie()
	case key == hw.KeyPlus:
		t.startCountOfNeeded(t.shakeMove(), player.Needs)
	default:
		t.openMoves()
	}
}

func (t turnScreen) Help() []string {
	switch t.player(t.view().Turn).Pan {
	case "ruined":
		return []string{t.Say("help.ruined"), t.Say("help.turn-head")}
	case "crepe":
		return []string{t.Say("help.crepe-turn"), t.Say("help.turn-head")}
	}
	return []string{t.Say("help.turn-keys"), t.Say("help.turn-head"), t.Say("help.pan-rows"), t.SayOfDigits("help.turn-digits"), t.Say("keys.undo")}
}

func (t turnScreen) shakeMove() game.Object { return game.Move("shake").With("player", t.view().Turn) }

// openDie lists the faces of the die. The cursor starts on the middle one of the three numbers,
// which come up most often.
func (t turnScreen) openDie() {
	rolls := slices.DeleteFunc(t.offersTo(t.view().Turn, "heat"), func(o game.Offer) bool { return !isRoll(o) })
	t.openMenu(t.Say("turn.die"), t.Say("help.die"), t.OfferItems(rolls)...).Cursor = slices.Index(dieKeys, "2")
}

// openMoves always lists the same items in the same order. A move that is not allowed now stays in
// the list, and choosing it shows why.
func (t turnScreen) openMoves() {
	seat, shake := t.view().Turn, t.shakeMove()
	t.openMenu(t.Words().FullName(t.player(seat).Name), t.Say("help.moves"),
		ui.Item{Label: t.Say("shake.nothing"), Choose: func() { t.playGrains(shake, nil) }},
		ui.Item{Label: t.Say("page.coffee"), Choose: func() { t.openCoffee(seat) }},
		ui.Item{Label: t.Say("turn.roll"), Choose: t.openDie},
		ui.Item{Label: t.Say("shake.item"), Choose: func() { t.Open(t.firstGrainMenu(shake)) }},
		ui.Item{Label: t.Say("shake.twice"), Choose: func() { t.Open(t.firstGrainMenu(shake.With("twice", true))) }},
		ui.Item{Label: t.Say("move.end"), Choose: func() { t.CloseAndPlay(game.Move("end").With("player", seat)) }},
		t.pansItem(),
		ui.Item{Label: t.Say("shake.one-salt"), Choose: func() { t.playGrains(shake, []string{salt}) }},
	)
}

// openRuined handles a key when the dish is ruined. OK bins it at once, unless coffee might still
// save it. Otherwise a menu opens.
func (t turnScreen) openRuined(key hw.Key) {
	seat := t.view().Turn
	items := append(t.OfferItems(t.offersTo(seat, "bin")), t.coffeeItems()...)
	if key == hw.KeyOK && len(t.offersTo(seat, "coffee")) == 0 {
		items[0].Choose()
		return
	}
	t.openMenu(t.Words().FullName(t.player(seat).Name), t.Say("help.ruined"), append(items, t.pansItem())...)
}
