package page

import (
	"strings"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// ownEntryLookback is how many entries are searched for each phone's latest one.
const ownEntryLookback = 24

// undoBar is the bar with undo and redo. It holds the buttons of all phones, and
// seat.js shows each phone its own.
type undoBar struct {
	// Removals let a phone remove its own latest entry when another phone has moved since.
	Removals []ui.Fragment
	Forms    []undoForm
	// NoTimeLeft is set, and undo is left out, if an undo would return to a round with no time left.
	NoTimeLeft bool
}

type removal struct {
	Phone, Player, Link string
	What                game.Notice
}

type removalLink struct{ Phone, Link, Label string }

func newRemovalLink(s *ui.Scene, r removal) removalLink {
	label := s.Words.Say("page.remove-mine", "what", trimPlayer(r.Player, s.Words.Notice(r.What)))
	return removalLink{r.Phone, r.Link, label}
}

// undoForm is the form of an undo or a redo.
type undoForm struct {
	Move    string
	Seen    int64
	Buttons ui.Fragment
}

// undoStep is the move that an undo would take back or a redo would restore.
type undoStep struct {
	Move, Phone, Player string
	What                game.Notice
	FalseStart          bool
}

// undoButtons has two buttons. The phone that sent the move gets Label, and must confirm
// only if there is a Warning. The others get OthersLabel, and must always confirm Ask.
type undoButtons struct{ Move, Phone, Label, Warning, OthersLabel, Ask string }

func newUndoBar(scene *ui.Scene) undoBar {
	snapshot := scene.Snapshot
	bar := undoBar{NoTimeLeft: snapshot.NoTimeLeft}
	if snapshot.Undo != nil && !bar.NoTimeLeft {
		bar.Forms, bar.Removals = []undoForm{newUndoForm(scene, game.Undo, snapshot.Undo)}, newRemovals(scene, snapshot.Undo.Sender.Phone)
	}
	if snapshot.Redo != nil {
		bar.Forms = append(bar.Forms, newUndoForm(scene, game.Redo, snapshot.Redo))
	}
	return bar
}

func newUndoForm(scene *ui.Scene, name string, last *table.Step) undoForm {
	from := last.Sender
	input := undoStep{name, from.Phone, playerOf(scene, from), last.What, name == game.Undo && scene.Snapshot.FalseStart}
	return undoForm{name, scene.Snapshot.Revision, ui.FragmentOf("undo-buttons", input, newUndoButtons)}
}

func newUndoButtons(scene *ui.Scene, s undoStep) undoButtons {
	words, what := scene.Words, scene.Words.Notice(s.What)
	b := undoButtons{
		Move: s.Move, Phone: s.Phone,
		Label: words.Say("page."+s.Move, "what", what), Ask: words.Say("page.ask-"+s.Move, "name", game.Name(s.Player), "what", what),
	}
	if b.OthersLabel = b.Label; s.Player != "" {
		b.OthersLabel = words.Say("page.others-"+s.Move, "name", game.Name(s.Player), "what", trimPlayer(s.Player, what))
	}
	if s.FalseStart {
		b.Warning = words.Say("page.false-start")
		b.Ask += "\n" + b.Warning
	}
	return b
}

// trimPlayer removes "NAME: " from a move's description, for a button that already says whose it is.
func trimPlayer(player, description string) string {
	for _, colon := range []string{": ", "："} {
		description = strings.TrimPrefix(description, player+colon)
	}
	return description
}

// newRemovals returns a link to remove each phone's latest entry, except for one phone. It looks
// back only as far as the clock's last start or end.
func newRemovals(scene *ui.Scene, except string) []ui.Fragment {
	var removals []ui.Fragment
	done, remaining := map[string]bool{"": true, except: true}, ownEntryLookback
	for entry := range scene.Snapshot.Log.Backward() {
		if remaining--; remaining < 0 || game.ClockOf(entry.Before).Started != game.ClockOf(entry.After).Started {
			break
		}
		from, name := entry.Sender, entry.Move.Name()
		if !done[from.Phone] && name != game.Pause && name != game.Resume {
			done[from.Phone] = true
			removals = append(removals, ui.FragmentOf("removal", removal{from.Phone, playerOf(scene, from), NewEntry(scene, entry).Link() + "&remove", entry.Notices[0]}, newRemovalLink))
		}
	}
	return removals
}
