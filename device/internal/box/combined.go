package box

import (
	"maps"
	"slices"

	"souschef/device/internal/sound"
	"souschef/device/internal/store/settings"
)

// SettingsMenu lists the common settings, then each game's.
func (games Games) SettingsMenu() []settings.Switch {
	menu := slices.Clone(settings.Common)
	for _, g := range games {
		menu = append(menu, g.Settings...)
	}
	return menu
}

// Tunes gives the common tunes with the games' own.
func (games Games) Tunes() sound.Tunes {
	tunes := maps.Clone(sound.Common)
	for _, g := range games {
		maps.Copy(tunes, g.Tunes)
	}
	return tunes
}
