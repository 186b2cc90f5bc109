package box

import (
	"souschef/device/internal/backup"
	"souschef/device/internal/journal"
)

// Keeper gives what backs the box up and restores it while it runs. A box needs only one.
func (b *Box) Keeper() *backup.Keeper {
	fsys, dir := b.journal.Where()
	return &backup.Keeper{
		FS: fsys, Dir: dir, Journal: journal.NewAdopter(b.journal), Changing: b.Scorebook.Changing(),
		Documents: backup.Documents{Library: b.library, Settings: b.Settings, Roster: b.Roster, Recipes: b.Recipes},
	}
}
