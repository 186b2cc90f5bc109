package page

import (
	"strings"

	"souschef/device/table"
	"souschef/device/web/page/ui"
	"souschef/game"
)

// ownEntryReach is how far back a phone's button looks for its own latest entry.
const ownEntryReach = 24

// rewinds is the bar of undo and redo. It holds the buttons of all phones, and
// seat.js shows each phone its own.
type rewinds struct {
	// Removals are for the phones whose latest entry is not the latest step.
	Removals []ui.Fragment
	Steps    []rewind
	// RungOut is set in place of an undo that would lead into a round with no time left.
	RungOut bool
}

type removal struct {
	Phone, Player, Link string
	What                game.Notice
}

type removalLink struct{ Phone, Link, Label string }

func newRemovalLink(s *ui.Scene, r removal) removalLink {
	label := s.Words.Say("page.remove-mine", "what", without(r.Player, s.Words.Notice(r.What)))
	return removalLink{r.Phone, r.Link, label}
}

// A rewind is the form of an undo or a redo.
type rewind struct {
	Move    string
	Seen    int64
	Buttons ui.Fragment
}

// step is what a rewind would take back or restore.
type step struct {
	Move, Phone, Player string
	What                game.Notice
	FalseStart          bool
}

// rewindButtons are for the phone that sent a step, which is asked only if there is a
// Warning, and for the others, which always are.
type rewindButtons struct{ Move, Phone, Label, Warning, OthersLabel, Ask string }

func newRewinds(scene *ui.Scene) rewinds {
	snapshot := scene.Snapshot
	bar := rewinds{RungOut: snapshot.RungOut}
	if snapshot.Undo != nil && !bar.RungOut {
		bar.Steps, bar.Removals = []rewind{newRewind(scene, game.Undo, snapshot.Undo)}, newRemovals(scene, snapshot.Undo.Sender.Phone)
	}
	if snapshot.Redo != nil {
		bar.Steps = append(bar.Steps, newRewind(scene, game.Redo, snapshot.Redo))
	}
	return bar
}

func newRewind(scene *ui.Scene, name string, last *table.Step) rewind {
	from := last.Sender
	input := step{name, from.Phone, playerOf(scene, from), last.What, name == game.Undo && scene.Snapshot.FalseStart}
	return rewind{name, scene.Snapshot.Revision, ui.FragmentOf("rewind-buttons", input, newRewindButtons)}
}

func newRewindButtons(scene *ui.Scene, s step) rewindButtons {
	words, what := scene.Words, scene.Words.Notice(s.What)
	b := rewindButtons{
		Move: s.Move, Phone: s.Phone,
		Label: words.Say("page."+s.Move, "what", what), Ask: words.Say("page.ask-"+s.Move, "name", game.Name(s.Player), "what", what),
	}
	if b.OthersLabel = b.Label; s.Player != "" {
		b.OthersLabel = words.Say("page.others-"+s.Move, "name", game.Name(s.Player), "what", without(s.Player, what))
	}
	if s.FalseStart {
		b.Warning = words.Say("page.false-start")
		b.Ask += "\n" + b.Warning
	}
	return b
}

// without tells a move for a button that already says whose it is.
func without(player, told string) string {
	for _, colon := range []string{": ", "："} {
		told = strings.TrimPrefix(told, player+colon)
	}
	return told
}

// newRemovals gives the latest entry of each phone but one, back to where the clock was last started or ended.
func newRemovals(scene *ui.Scene, except string) []ui.Fragment {
	var removals []ui.Fragment
	done, reach := map[string]bool{"": true, except: true}, ownEntryReach
	for entry := range scene.Snapshot.Log.Backward() {
		if reach--; reach < 0 || game.ClockOf(entry.Before).Started != game.ClockOf(entry.After).Started {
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
