package backup

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/device/store/roster"
	"souschef/device/table"
)

// maxAttempts is how often a game is compared again, if a move comes in between.
const maxAttempts = 5

var errUnsaved = errors.New("the box's own games are not all saved")

// A merger adds the games of one backup to the box.
type merger struct {
	*Service
	report Report
	// shown returns the names that the players in a game's seats will have.
	shown func(journal.Seats) []string
	// existing has the files of the box's games, and the drafts, by their origin.
	existing map[journal.Origin][]string
	drafts   []string
}

// addGames writes the new games as drafts first, so that an SD card which fills
// up gets none of them.
func (s *Service) addGames(ctx context.Context, archive *Archive, people *roster.Plan, report Report) error {
	if s.Changing != nil {
		s.Changing.Lock()
		defer s.Changing.Unlock()
	}
	m := &merger{Service: s, report: report, shown: people.Preview(), existing: map[journal.Origin][]string{}}
	if err := m.listExisting(ctx); err != nil {
		return err
	}
	documentNames := s.Documents.files()
	err := walk(ctx, archive.src, func(name string, content io.Reader) error {
		switch {
		case gameName.MatchString(name):
			return m.spooled(journal.WithSeats(content, people.Seats), func(file io.ReadSeeker) error { return m.restoreGame(ctx, name, file) })
		case !slices.Contains(documentNames, name):
			report.note(otherFiles, Item{Name: name})
		}
		return nil
	})
	if err != nil {
		return err
	}
	stamps := stampsOf(s.FS, m.drafts...)
	if err := s.Journal.Insert(m.drafts); err != nil {
		return err
	}
	s.recordRestored(stamps)
	return nil
}

func (m *merger) listExisting(ctx context.Context) error {
	if !m.Journal.Flushed().Wait(ctx) {
		return errUnsaved
	}
	return eachGame(m.FS, m.Dir, func(path string) error {
		// An unreadable file is not taken for a copy of any game.
		if file, err := m.FS.Open(path); err == nil {
			origin, err := journal.OriginOf(file)
			if errors.Join(err, file.Close()) == nil {
				m.existing[origin] = append(m.existing[origin], path)
			}
		}
		return ctx.Err()
	})
}

// spooled lets use read a game more than once. A large one is copied to the SD card.
func (m *merger) spooled(content io.Reader, use func(io.ReadSeeker) error) (err error) {
	start, err := io.ReadAll(io.LimitReader(content, inMemory))
	if err != nil {
		return err
	}
	if len(start) < inMemory {
		return use(bytes.NewReader(start))
	}
	path := locate(m.Dir, gamesDir+"/"+draftPrefix+"spool.tmp")
	spool, err := m.FS.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, m.FS.Remove(path)) }()
	_, err = io.Copy(spool, io.MultiReader(bytes.NewReader(start), content))
	if err := errors.Join(err, spool.Close()); err != nil {
		return err
	}
	file, err := m.FS.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}

func (m *merger) restoreGame(ctx context.Context, name string, content io.ReadSeeker) (err error) {
	theirs := incoming{Copy: journal.ReadCopy(content), content: content}
	if theirs.origin, err = journal.OriginOf(fromStart(content)); err != nil {
		return err
	}
	for range maxAttempts {
		category, err := m.merge(ctx, theirs)
		if errors.Is(err, table.ErrChanged) {
			continue
		}
		if err != nil {
			return err
		}
		m.report.note(category, gameItem(name, theirs.Header, m.shown(theirs.Seats)))
		if theirs.Faulty {
			m.report.note(damagedGames, Item{Name: name})
		}
		return nil
	}
	return table.ErrChanged
}

// incoming is a game of the backup.
type incoming struct {
	journal.Copy
	origin  journal.Origin
	content io.ReadSeeker
}

// merge compares a game with each copy that the box has, and acts on that.
func (m *merger) merge(ctx context.Context, theirs incoming) (Category, error) {
	existing := m.existing[theirs.origin]
	if len(existing) == 0 {
		return addedGames, m.draft(theirs, theirs.UID)
	}
	var seen *table.Snapshot
	if m.Table != nil {
		seen = m.Table.Snapshot()
	}
	if !m.Journal.Flushed().Wait(ctx) { // The files now hold all that was seen.
		return "", errUnsaved
	}

	var shorterPath string
	var shorter journal.Copy
	uid := theirs.UID
	for _, path := range existing {
		ours, err := examine(m.FS, path)
		if err != nil {
			return "", err
		}
		// A damaged copy never takes the place of a sound one.
		continues := theirs.Contains(ours) && (ours.Faulty || !theirs.Faulty)
		if repairs := continues && ours.Faulty && !theirs.Faulty; ours.Contains(theirs.Copy) && !repairs {
			return m.joinDetails(path, ours, theirs.Details, seen)
		}
		if continues {
			shorterPath, shorter = path, ours
		}
		if ours.UID == theirs.UID {
			uid = journal.BranchUID(uid)
		}
	}
	if shorterPath != "" {
		if category, err := m.replace(shorterPath, shorter, theirs, seen); category != divergedGames {
			return category, err
		}
	}
	return divergedGames, m.draft(theirs, uid)
}

// joinDetails adds the date, note and length from the backup to a game that has all its moves.
func (m *merger) joinDetails(path string, ours journal.Copy, theirs journal.Details, seen *table.Snapshot) (Category, error) {
	changes := ours.Details.Join(theirs)
	if changes == (journal.Details{}) || ours.Faulty {
		return knownGames, nil
	}
	if seen != nil && seen.ID == ours.UID {
		return joinedGames, m.Table.SetDetails(table.Request{Check: func(now *table.Snapshot) error {
			if now.ID != seen.ID {
				return table.ErrChanged
			}
			return nil
		}}, changes)
	}
	file, err := m.FS.Open(path)
	if err != nil {
		return "", err
	}
	return joinedGames, errors.Join(m.replaceFile(path, ours, ours.WithDetails(file, theirs)), file.Close())
}

func (m *merger) replaceFile(path string, with journal.Copy, content io.Reader) error {
	done, err := m.Journal.ReplaceFile(path, with, content)
	if err == nil && !done {
		return table.ErrChanged
	}
	return err
}

// replace puts a game in the place of its own beginning, whose UID and details it keeps.
func (m *merger) replace(path string, ours journal.Copy, theirs incoming, seen *table.Snapshot) (Category, error) {
	content := journal.WithUID(theirs.WithDetails(fromStart(theirs.content), ours.Details), ours.UID)
	if seen == nil || seen.ID != ours.UID {
		return extendedGames, m.replaceFile(path, theirs.Copy, content)
	}
	switch err := m.Table.Replace(seen, content); {
	case errors.Is(err, table.ErrClockRunning):
		return postponedGames, nil
	case errors.Is(err, table.ErrUnplayable):
		return divergedGames, nil // The game on the table must stay playable.
	default:
		return extendedGames, err
	}
}

func (m *merger) draft(theirs incoming, uid string) error {
	path := locate(m.Dir, fmt.Sprintf("%s/%s%d.tmp", gamesDir, draftPrefix, len(m.drafts)))
	file, err := m.FS.Create(path)
	if err != nil {
		return err
	}
	m.drafts, m.existing[theirs.origin] = append(m.drafts, path), append(m.existing[theirs.origin], path)
	return disk.Write(file, journal.WithUID(fromStart(theirs.content), uid))
}

func examine(fsys disk.FS, path string) (journal.Copy, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return journal.Copy{}, err
	}
	return journal.ReadCopy(file), file.Close()
}
