package chronicle

import (
	"souschef/device/internal/roster"
	"souschef/device/internal/scorebook"
)

// Shelf is all that the box knows of earlier games.
type Shelf struct {
	Book    *scorebook.Book
	Roster  *roster.Roster
	Records Records
}

// Players gives a game's players by their present names.
func (s *Shelf) Players(g scorebook.Game) []string {
	names := make([]string, len(g.Players))
	for i, name := range g.Players {
		names[i] = s.Roster.Who(name).Name
	}
	return names
}
