package documents

import "souschef/device/store/disk"

// A GameDoc is a document that one game keeps in a file of its own. The box
// waits for it to be saved, warns of its faults, closes it, and backs it up.
//
// A backup's copy is checked by opening it on a scratch disk and asking for its
// Problems. The game's messages "backup.NAME.added" and "backup.NAME.kept" head
// what a restore did with it.
type GameDoc interface {
	// Game names the rules that it belongs to.
	Game() string
	// Name is that of its file in the data directory, less ".json".
	Name() string
	// Merge adds what a backup's copy has and this one lacks. The copy is of the
	// same type, and closed. It describes the entries that it added, and those of
	// which it kept its own version. A refusal changes nothing.
	Merge(theirs GameDoc) (added, kept []string, err error)

	// The rest are as those of a [Store].

	Problems() []Problem
	Waiting() map[string][]byte
	Flushed() disk.Receipt
	Saving() bool
	Changed() <-chan struct{}
	Close() error
}
