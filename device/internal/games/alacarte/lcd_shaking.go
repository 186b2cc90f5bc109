package alacarte

import (
	"slices"

	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/game"
)

// shaking counts a shake, a key for each grain. The pan is judged only at OK,
// once all the grains are in.
type shaking struct {
	ui
	move   game.Object
	fallen []string
}

func (u ui) startShake(move game.Object, key panel.Key) {
	s := &shaking{ui: u, move: move}
	if s.Press(key); len(s.fallen) > 0 {
		u.Open(s)
	}
}

func (s *shaking) Draw() lcd.Page {
	grains := make([]game.Term, len(s.fallen))
	for i, kind := range s.fallen {
		grains[i] = game.Term(kind)
	}
	args := game.Object{"grains": grains, "count": len(grains), "twice": s.move.Bool("twice")}
	me := s.player(s.view().Turn)
	return lcd.Page{
		s.Size().FirstThatFits(s.Words().Fill("shake.fallen", args), s.Words().Fill("shake.fallen-count", args)),
		s.Words().Fill("shake.keys", args), s.panRow(me), s.rowThatFits(me, "pan.holds"),
	}
}

func (s *shaking) Press(key panel.Key) {
	position, optional := key.Position()
	switch {
	case key == panel.OK:
		s.playGrains(s.move, countGrains(s.fallen))
	case key == panel.Back && len(s.fallen) > 1:
		s.fallen = s.fallen[:len(s.fallen)-1]
	case key == panel.Back:
		s.Close()
	case !optional && s.move.Has("twice"):
		s.move = s.move.With("twice", nil)
	case !optional:
		s.move = s.move.With("twice", true)
	case position > len(grainKeys):
		s.Refuse(s.Say("shake.finish-first"))
	default:
		more := append(slices.Clip(s.fallen), grainKeys[position-1])
		if _, _, err := s.Snapshot().State.Apply(s.move.With("grains", countGrains(more))); err != nil {
			s.Refuse(s.Words().Error(err))
			return
		}
		s.fallen = more
	}
}

func countGrains(fallen []string) game.Object {
	grains := game.Object{}
	for _, kind := range fallen {
		grains[kind] = grains.Int(kind) + 1
	}
	return grains
}

func (*shaking) Help() []string { return nil }
