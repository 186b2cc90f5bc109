package alacarte

import (
	"slices"

	"souschef/device/sound"
	"souschef/game"
)

var tunes = sound.Tunes{
	game.CueStar:   {Priority: sound.Queued, Notes: []sound.Note{{sound.E7, 50, 30}, {sound.G7, 50, 30}, {sound.C8, 50, 30}, {sound.C8, 300, 150}}},
	game.CueHurry:  {Priority: sound.IfIdle, Notes: slices.Repeat([]sound.Note{{sound.C6, 70, 230}}, 4)},
	game.CueSpoilt: {Priority: sound.Queued, Notes: []sound.Note{{sound.C7, 200, 50}, {sound.G6, 60, 150}}},
	game.CueRuined: {Priority: sound.Queued, Notes: []sound.Note{{sound.E6, 500, 60}, {sound.C6, 120, 60}, {sound.A4, 120, 150}}},
}
