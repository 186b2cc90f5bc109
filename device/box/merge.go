package box

import (
	"maps"
	"slices"

	"souschef/device/panel/lcd"
	"souschef/device/sound"
	"souschef/device/store/settings"
	"souschef/hw"
)

// SettingsMenu lists the common settings, then each game's.
func (games Games) SettingsMenu() []settings.Switch {
	menu := slices.Clone(settings.Common)
	for _, g := range games {
		menu = append(menu, g.Settings...)
	}
	return menu
}

// Tunes returns the common tunes with the games' own.
func (games Games) Tunes() sound.Tunes {
	tunes := maps.Clone(sound.Common)
	for _, g := range games {
		maps.Copy(tunes, g.Tunes)
	}
	return tunes
}

// Font returns the common glyphs with the games' own.
func (games Games) Font() hw.Font {
	font := maps.Clone(lcd.Font)
	for _, g := range games {
		maps.Copy(font, g.Glyphs)
	}
	return font
}

// KeyLabels returns the key labels of the first game that has any, since a key has room for only
// one label.
func (games Games) KeyLabels() []string {
	for _, g := range games {
		if g.KeyLabels != nil {
			return g.KeyLabels
		}
	}
	return nil
}
