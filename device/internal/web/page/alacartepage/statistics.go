package alacartepage

import (
	"slices"

	"souschef/device/internal/scorebook"
	"souschef/device/internal/web/page"
)

// Statistics implements [page.Chronicled].
func (Pictures) Statistics(scene *page.Scene, finished []scorebook.Game) any {
	return slices.Concat(byPlayer(scene.Words, finished), byRecipe(scene.Words, finished))
}
