package backup

import (
	"context"
	"errors"
	"io"
	"sync"

	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/game"
)

// A NamesakesError says that an upload was not restored yet, since the owner must first
// say whether players with the same name are the same person. See [Service.Answer].
type NamesakesError struct {
	// Upload identifies the backup, which waits on the SD card.
	Upload    string
	Namesakes []roster.Namesake
}

func (*NamesakesError) Error() string { return "the backup has namesakes of players on this box" }

// Answer restores the upload that a [NamesakesError] was about. same has the IDs of
// the backup's namesakes who are the same person as the player here.
func (s *Service) Answer(ctx context.Context, upload string, same []string) (Report, error) {
	if !s.restoring.TryLock() {
		return nil, game.Refuse("backup-busy", nil)
	}
	defer s.restoring.Unlock()
	if s.asked == nil || s.asked.Upload != upload {
		return nil, refuse("backup-gone", nil)
	}
	asked := s.asked.Namesakes
	return s.restoreUpload(ctx, func(now []roster.Namesake) ([]string, bool) { return same, isAmong(now, asked) })
}

// isAmong reports whether every pair of namesakes has been asked about.
func isAmong(namesakes, asked []roster.Namesake) bool {
	pairs := map[[2]string]bool{}
	for _, n := range asked {
		pairs[[2]string{n.Theirs.ID, n.Ours.ID}] = true
	}
	for _, n := range namesakes {
		if !pairs[[2]string{n.Theirs.ID, n.Ours.ID}] {
			return false
		}
	}
	return true
}

// An answerer returns the IDs of the namesakes who are the same person, unless the owner must be asked.
type answerer func([]roster.Namesake) (same []string, answered bool)

func keepApart([]roster.Namesake) ([]string, bool) { return nil, true }

func askIfAny(namesakes []roster.Namesake) ([]string, bool) { return nil, len(namesakes) == 0 }

// planPeople works out who the backup's people are on this box. It changes nothing.
func (s *Service) planPeople(ctx context.Context, archive *Archive) (*roster.Plan, error) {
	ours, theirs := s.Documents.Roster, archive.documents.Roster
	join := ours.Join(theirs)
	paths := sync.OnceValue(func() map[string]string { return s.pathsByUID(ctx) })
	err := walk(ctx, archive.src, func(name string, content io.Reader) error {
		if !gameName.MatchString(name) {
			return nil
		}
		uid, seats, err := lastSeats(content, theirs)
		join.Compare(uid, seats, sync.OnceValue(func() journal.Seats {
			_, own := s.seatsAt(paths()[journal.BaseUID(uid)])
			return own
		}))
		return err
	})
	return join.Plan(), errors.Join(err, ctx.Err())
}

// pathsByUID lists the box's games. A game that cannot be read proves nothing, and is left out.
func (s *Service) pathsByUID(ctx context.Context) map[string]string {
	paths := map[string]string{}
	s.Journal.Flushed().Wait(ctx)
	_ = eachGame(s.FS, s.Dir, func(path string) error { // The restore itself reports a failed SD card.
		if uid, _ := s.seatsAt(path); uid != "" {
			paths[journal.BaseUID(uid)] = path
		}
		return ctx.Err()
	})
	return paths
}

// seatsAt returns the UID and the seats of one of the box's games, if it can be read.
func (s *Service) seatsAt(path string) (string, journal.Seats) {
	if path == "" {
		return "", nil
	}
	file, err := s.FS.Open(path)
	if err != nil {
		return "", nil
	}
	uid, seats, err := lastSeats(file, s.Documents.Roster)
	if errors.Join(err, file.Close()) != nil {
		return "", nil
	}
	return uid, seats
}

// lastSeats returns a game's UID, and the seats of its last set-up.
func lastSeats(content io.Reader, people *roster.Roster) (uid string, seats journal.Seats, err error) {
	err = journal.SeatsIn(content, func(id string, names []string, stored journal.Seats) journal.Seats {
		uid, seats = id, people.Resolve(id, names, stored)
		return stored
	})
	return uid, seats, err
}
