package app

import (
	"time"

	"souschef/device/table"
	"souschef/game"
)

// AlreadyEntered refuses an unconfirmed move whose event somebody else has just entered.
const AlreadyEntered = "already-entered"

// timeToNotice is how long a move must have been on the screens before it counts as seen.
const timeToNotice = 3 * time.Second

// checkNotDuplicate refuses a move if another phone or the keys have entered the same
// event, and the sender cannot have known. See [game.EventMatcher].
func checkNotDuplicate(request Request, now *table.Snapshot) error {
	matcher, ok := now.Log.Rules().(game.EventMatcher)
	// A move that the rules refuse cannot count twice, so there is nothing to ask.
	if !ok || request.Confirmed || !game.Accepts(now.State, request.Move) {
		return nil
	}
	entry, found := now.FindSince(lastNoticed(request.Seen, now), func(move game.Object, sender table.Sender) bool {
		return isOtherScreen(sender, request.Sender) && matcher.SameEvent(move, request.Move)
	})
	if !found {
		return nil
	}
	return game.Refuse(AlreadyEntered, game.Object{"what": entry.Notices[0]})
}

// lastNoticed returns the latest revision that a sender has seen and had time to notice.
func lastNoticed(seen Seen, now *table.Snapshot) int64 {
	revision := now.Revision
	if seen.hasRevision() {
		revision = min(seen.Revision, revision)
	}
	for _, event := range now.Events {
		if time.Since(event.At) < timeToNotice {
			return min(event.Revision-1, revision)
		}
	}
	return revision
}

// isOtherScreen reports whether a move came from the keys or a phone, other than one's own.
func isOtherScreen(sender, own table.Sender) bool {
	if sender.AtBox {
		return !own.AtBox
	}
	return sender.Phone != "" && sender.Phone != own.Phone
}
