package alacarte

import (
	"slices"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/hw"
)

// grainCounter counts the grains of a shake, with one press for each. The move is played only at
// OK, once all the grains are entered.
type grainCounter struct {
	gameUI
	move   game.Object
	fallen []string
	// byKeys is set if an optional key started the count. Each kind of grain then has its own key, and
	// minus and plus toggle a double shake.
	byKeys bool
}

func (u gameUI) startCountByKey(move game.Object, key hw.Key) {
	s := &grainCounter{gameUI: u, move: move, byKeys: true}
	if s.Press(key); len(s.fallen) > 0 {
		u.Open(s)
	}
}

// startCountOfNeeded starts a count with one grain of the first spice that the dish needs. Back
// leads to the list of shakers, with the cursor on the next spice that it needs.
func (u gameUI) startCountOfNeeded(move game.Object, needs alacarte.Grains) {
	var needed []string
	for spice, count := range needs.All {
		if count > 0 {
			needed = append(needed, spice)
		}
	}
	shakers := u.firstGrainMenu(move)
	u.Open(shakers)
	if len(needed) > 0 {
		shakers.Cursor = slices.Index(grainKeys, needed[1%len(needed)])
		u.startCount(move, needed[0])
	}
}

// firstGrainMenu returns a menu that asks for the first grain of a shake or a seasoning.
func (u gameUI) firstGrainMenu(move game.Object) *ui.Menu {
	var items []ui.Item
	for _, kind := range grainKeys {
		label := u.Say("shake.kind", "kind", game.Term(kind), "salt", kind == salt)
		items = append(items, ui.Item{Label: label, Choose: func() { u.startCount(move, kind) }})
	}
	items = append(items, ui.Item{Label: u.Say("shake.nothing"), Choose: func() { u.playGrains(move, nil) }})
	return u.newMenu(u.Say("shake.what-fell"), u.Say("help.what-fell"), items...)
}

func (u gameUI) startCount(move game.Object, first string) {
	u.Open(&grainCounter{gameUI: u, move: move, fallen: []string{first}})
}

func (u gameUI) playGrains(move game.Object, fallen []string) {
	u.CloseAndPlay(move.With("grains", countGrains(fallen)))
}

func (s *grainCounter) Draw() lcd.Page {
	var keys []string
	switch first := s.fallen[0]; {
	case s.byKeys:
		keys = []string{s.Say("shake.keys", "twice", s.move.Bool("twice"))}
	case len(s.fallen) == 1 && first != salt:
		keys = []string{s.Say("shake.count-keys"), s.Say("shake.salt-key"), s.Say("shake.other-spice")}
	case len(s.fallen) > 1:
		keys = []string{s.Say("shake.count-keys"), s.Say("shake.one-less"), s.Say("shake.salt-key")}
	default:
		keys = []string{s.Say("shake.count-keys")}
	}
	fell := s.Size().FirstThatFits(s.grainsRow(s.Say("shake.fallen"), countGrains(s.fallen)), s.grainsRow("", countGrains(s.fallen)))
	pan := s.player(s.view().Turn)
	if s.move.Has("rival") {
		pan = s.player(s.move.Int("rival"))
	}
	return lcd.Page{fell, s.InTurn(keys...), s.InTurn(s.panRows(pan)...), s.contentsRow(pan)}
}

func (s *grainCounter) Press(key hw.Key) {
	position, optional := key.Position()
	switch {
	case key == hw.KeyOK:
		s.playGrains(s.move, s.fallen)
	case key == hw.KeyBack && len(s.fallen) > 1:
		s.fallen = s.fallen[:len(s.fallen)-1]
	case key == hw.KeyBack:
		s.Close()
	case position > len(grainKeys):
		s.Refuse(s.Say("shake.finish-first"))
	case optional:
		s.add(grainKeys[position-1])
	case s.byKeys && s.move.Has("twice"):
		s.move = s.move.With("twice", nil)
	case s.byKeys:
		s.move = s.move.With("twice", true)
	case key == hw.KeyPlus:
		s.add(s.fallen[0])
	case key == hw.KeyMinus:
		s.add(salt)
	}
}

// add counts one more grain, unless the rules would then refuse the shake.
func (s *grainCounter) add(kind string) {
	more := append(slices.Clip(s.fallen), kind)
	if _, _, err := s.Snapshot().State.Apply(s.move.With("grains", countGrains(more))); err != nil {
		s.Refuse(s.Words().Error(err))
		return
	}
	s.fallen = more
}

func (s *grainCounter) Help() []string {
	if s.byKeys {
		return []string{s.Say("help.shaking-keys")}
	}
	return []string{s.Say("help.shaking")}
}

func countGrains(fallen []string) game.Object {
	grains := game.Object{}
	for _, kind := range fallen {
		grains[kind] = grains.Int(kind) + 1
	}
	return grains
}
