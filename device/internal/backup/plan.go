package backup

import (
	"souschef/device/internal/disk"
	"souschef/device/internal/journal"
)

// A step takes over one game of a backup.
type step struct {
	// over is the file of the box's shorter copy, if it has one.
	over string
}

// plan gives the steps by the games' places in the backup.
func plan(fsys disk.FS, dir string, theirs []archivedGame) (map[int]step, error) {
	furthest := map[string]int{}
	for i, g := range theirs {
		if best, seen := furthest[g.Identity]; !seen || g.Moves > theirs[best].Moves {
			furthest[g.Identity] = i
		}
	}
	steps := map[int]step{}
	for _, i := range furthest {
		steps[i] = step{}
	}

	err := eachGame(fsys, dir, func(path string) error {
		ours, err := examine(fsys, path)
		if disk.IsMissing(err) {
			return err
		}
		// A file that the card will not give has no identity, and hides no other.
		i, both := furthest[ours.Identity]
		switch _, wanted := steps[i]; {
		case !both:
		case wanted && theirs[i].Moves > ours.Moves:
			steps[i] = step{over: path}
		default:
			delete(steps, i)
		}
		return nil
	})
	return steps, err
}

func examine(fsys disk.FS, path string) (journal.Copy, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return journal.Copy{}, err
	}
	return journal.Examine(file), file.Close()
}
