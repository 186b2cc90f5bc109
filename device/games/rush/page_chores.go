package rush

import "souschef/game"

// Chore implements [page.ExtraChores]. It turns unpaid wages into the chore of removing those
// glasses. The rules give that no chore cue, since the LCD has a separate screen for it.
func (pages) Chore(notice game.Notice) (game.Notice, bool) {
	if notice.Code != "unpaid" {
		return game.Notice{}, false
	}
	return game.Notice{Code: "chore/glass-out", Args: game.Object{"glass": notice.Args["glasses"]}}, true
}
