package rush

import "souschef/game"

const storerooms = 3

// Checklist implements [game.State].
func (s state) Checklist() []game.Notice {
	seats := s.seating
	var steps []game.Notice
	add := func(wanted bool, code string, args game.Object) {
		if wanted {
			steps = append(steps, game.Notice{Code: code, Args: args})
		}
	}
	add(true, "glasses", game.Object{"count": s.glasses, "helpers": s.helpers})
	add(s.economy, "coins", game.Object{"count": seats.coins})
	add(true, "orders", game.Object{"count": seats.faceUp})
	add(seats.blocked > 0, "block", game.Object{"count": seats.blocked})
	add(true, "lock-oven", nil)
	add(true, "storerooms", game.Object{"open": storerooms - 1 - seats.blockedRooms, "blocked": seats.blockedRooms})
	add(true, "stock", game.Object{"players": max(len(s.players), 2)})
	add(true, "plates", game.Object{"small": seats.plates[0], "medium": seats.plates[1], "large": seats.plates[2], "largest": seats.plates[3]})
	add(seats.platesInferred, "plates-inferred", nil)
	add(true, "spare-plates", nil)
	add(true, "upgrades", nil)
	add(true, "markers", nil)
	add(s.events, "events", nil)
	return steps
}
