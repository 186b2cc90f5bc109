package alacartepage

import (
	"slices"

	"souschef/device/internal/scorebook"
	"souschef/device/internal/web/page"
	"souschef/game/alacarte"
)

// Statistics implements [page.Chronicled].
func (Pictures) Statistics(scene *page.Scene, finished []scorebook.Game, who func(name string) string) any {
	words := scene.Words.In(alacarte.Rules{}.Name())
	return slices.Concat(byPlayer(words, finished, who), byRecipe(words, finished))
}
