package rush

import (
	"souschef/device/sound"
	"souschef/device/store/settings"
	"souschef/game"
)

var tunes = sound.Tunes{
	game.CueLastSand: {Priority: sound.Urgent, Setting: settings.Warnings, Notes: []sound.Note{{sound.E7, 300, 100}, {sound.E7, 300, 100}}},
	game.CueFree:     {Priority: sound.IfIdle, Setting: chirpSetting, Notes: []sound.Note{{sound.C8, 20, 40}, {sound.C8, 20, 40}}},
}
