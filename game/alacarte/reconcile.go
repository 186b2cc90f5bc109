package alacarte

import "souschef/game"

var _ game.Reconcilable = Rules{}

// Reconciler implements [game.Reconcilable]. Rolls, shakes and flips are facts, and
// stand. Whose turn the box thought it was, and whether it waited for a pick, give way.
func (Rules) Reconciler(slip game.Slip) game.Reconciler { return &reconciler{slip: slip} }

type reconciler struct {
	slip game.Slip
	// rebooking is set while the box was out of step with the table's turns, and so
	// booked actions to the wrong player.
	rebooking bool
}

// Pieces implements [game.Reconciler]. The state shows how every piece should lie.
func (*reconciler) Pieces(game.State) game.Object { return nil }

// Reconcile implements [game.Reconciler].
func (r *reconciler) Reconcile(revision game.Revision) []game.Object {
	was, _ := revision.Was.(state)
	now, _ := revision.Now.(state)
	move := revision.New
	switch {
	case move == nil:
		return nil
	case revision.Edited:
		// If the table itself was wrong, the players took their turns as the box said.
		r.rebooking = r.slip == game.InTyping && spendsSpoon(move) && (revision.Old == nil || seatOf(revision.Old) != seatOf(move))
		if now.check(move) != nil {
			return []game.Object{move}
		}
		return now.fit(move, now.spoonsOutOfTurn(seatOf(move), revision.Old, was))
	case r.rebooking && was.dueTurn() == now.dueTurn():
		r.rebooking = false
	case r.rebooking && spendsSpoon(move):
		if rebooked, ok := now.rebook(move); ok {
			return []game.Object{rebooked}
		}
	}
	if move.Name() == "end" && !now.allows(move) && now.turnJustPassedFrom(seatOf(move)) {
		return nil
	}
	return now.fit(move, was.spoonsOf(seatOf(move)))
}

func seatOf(move game.Object) int { return move.Int(player.Name) - 1 }

func spendsSpoon(move game.Object) bool {
	return move.Name() == "heat" || move.Name() == "shake" || move.Name() == "flip"
}

// allows reports whether the rules accept a well-formed move.
func (s state) allows(move game.Object) bool { return s.applyRule(move) == nil }

// dueTurn returns who acts next, with how many spoons, once any pick or bin is done.
func (s *state) dueTurn() turn {
	if s.turn.spoons == 0 {
		return turn{who: (s.turn.who + 1) % len(s.names), spoons: spoonsPerTurn}
	}
	return turn{who: s.turn.who, spoons: s.turn.spoons}
}

func (s *state) spoonsOf(who int) int {
	switch due := s.dueTurn(); {
	case who == s.turn.who:
		return s.turn.spoons
	case who == due.who:
		return due.spoons
	}
	return 0
}

func (s *state) turnJustPassedFrom(who int) bool {
	return s.dueTurn() == turn{who: (who + 1) % len(s.names), spoons: spoonsPerTurn}
}

// spoonsOutOfTurn returns the spoons that a player had for an added or a changed
// action, should it not be their turn. old is the entry as it was, if there is one.
func (s *state) spoonsOutOfTurn(who int, old game.Object, was state) int {
	switch {
	case old != nil && seatOf(old) == who:
		return was.spoonsOf(who)
	case s.turnJustPassedFrom(who):
		return 1 // It is the last action of that turn.
	}
	return spoonsPerTurn
}

// rebook returns an action as that of the player whose turn it is.
func (s *state) rebook(move game.Object) (_ game.Object, ok bool) {
	due := s.dueTurn()
	move = move.With(asPlayedField.Name, nil).With(spoonsField.Name, nil).With(player.Name, due.who+1)
	if !s.allows(move) {
		move = asPlayed(move, due.spoons)
	}
	return move, s.allows(move)
}

// fit returns what lets a move stand. spoons are those that its player had, in case
// the turn is now somebody else's. A move that cannot stand is returned as it is.
func (s *state) fit(move game.Object, spoons int) []game.Object {
	who := seatOf(move)
	switch name := move.Name(); {
	case s.allows(move) || s.over:
	case name == "pick" || name == "crepe":
		return s.fitPick(who, move)
	case moveRules[name].isAction():
		if due := s.dueTurn(); due.who == who {
			spoons = due.spoons
		}
		if played := asPlayed(move, spoons); s.allows(played) {
			return []game.Object{played}
		}
	}
	return []game.Object{move}
}

// fitPick bins a dish that turns out to be ruined, and allows a colour that turns out to be served.
func (s *state) fitPick(who int, move game.Object) []game.Object {
	if move.Name() == "pick" && hasServed(s.cooks[who].tray, move.Group("dish").Text("colour")) {
		move = move.With("repeat", true)
	}
	if s.cooks[who].pan.ruin() == "" {
		return []game.Object{move}
	}
	return []game.Object{game.Move("bin").With(player.Name, who+1).With(asPlayedField.Name, true), move}
}
