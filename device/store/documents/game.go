package documents

// A GameDoc is a document that one game has loaded from the store, and that goes into backups.
//
// In the report of a restore, the game's messages "backup.NAME.added" and
// "backup.NAME.kept" are the headings of what Merge returns.
type GameDoc interface {
	// Game returns the name of the game's rules.
	Game() string
	// Name returns the name that the document was loaded by.
	Name() string
	// Merge adds the entries that only a backup's copy has. The copy is of the same
	// type. Merge describes the entries that it added, and those of which it kept
	// its own version. If it returns an error, it has changed nothing.
	Merge(theirs GameDoc) (added, kept []string, err error)
}
