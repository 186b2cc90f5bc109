package rush

import "souschef/game"

// Chore implements [page.ExtraChores]. The LCD has a step of its own for the glasses that leave.
func (pages) Chore(notice game.Notice) (game.Notice, bool) {
	if notice.Code != "unpaid" {
		return game.Notice{}, false
	}
	return game.Notice{Code: "chore/glass-out", Args: game.Object{"glass": notice.Args["glasses"]}}, true
}
