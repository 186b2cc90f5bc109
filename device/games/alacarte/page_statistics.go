package alacarte

import (
	"slices"

	"souschef/device/history"
	"souschef/device/web/page/ui"
)

// Statistics implements [page.HistoryPages].
func (pages) Statistics(scene *ui.Scene, finished []history.Game) any {
	return slices.Concat(byPlayer(scene.Words, finished), byRecipe(scene.Words, finished))
}
