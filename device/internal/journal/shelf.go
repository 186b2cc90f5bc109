package journal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"souschef/device/internal/disk"
)

const extension = ".jsonl"

// A shelf is the directory of games. Their files are numbered from 1 in the
// order of play, since the box may not know the date.
type shelf struct {
	fs  disk.FS
	dir string
}

// prepare makes the directory, and tests that it takes a file.
func (s shelf) prepare() error {
	if err := disk.MakeDir(s.fs, filepath.Dir(s.dir)); err != nil {
		return err
	}
	if err := disk.MakeDir(s.fs, s.dir); err != nil {
		return err
	}
	// A daemon that was killed may have left its newest game's name unsynced.
	if err := s.fs.SyncDir(s.dir); err != nil {
		return err
	}
	return disk.Probe(s.fs, s.dir)
}

// makeWay reports whether a game may be written over the file at path, which is
// so if that loses nothing. A faulty file is copied first. Another game's file
// stays as it is, and a copy of this game that has parted gets a UID of its own.
func (s shelf) makeWay(path string, game []byte) (free bool, err error) {
	file, err := s.fs.Open(path)
	if err != nil {
		return disk.IsMissing(err), ignoreMissing(err)
	}
	ours, found := Examine(bytes.NewReader(game)), Examine(file)
	switch err := file.Close(); {
	case err != nil || found.UID != ours.UID:
		return false, err
	case !ours.Holds(found):
		return false, s.branch(path, BranchUID(found.UID))
	case found.Faulty:
		_, err := disk.KeepDamaged(s.fs, path)
		return err == nil, err
	}
	return true, nil
}

func (s shelf) branch(path, uid string) error {
	file, err := s.fs.Open(path)
	if err != nil {
		return err
	}
	content, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return disk.Replace(s.fs, path, WithUID(bytes.NewReader(content), uid))
}

func ignoreMissing(err error) error {
	if disk.IsMissing(err) {
		return nil
	}
	return err
}

// numbers returns those in use, lowest first. It opens no game.
func (s shelf) numbers() ([]int64, error) {
	names, err := s.fs.List(s.dir)
	if err != nil {
		return nil, err
	}
	numbers := make([]int64, 0, len(names))
	for _, name := range names {
		number, err := strconv.ParseInt(strings.TrimSuffix(name, extension), 10, 64)
		if err == nil && number > 0 && name == fileName(number) {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return numbers, nil
}

// latest returns the highest number in use, or 0.
func (s shelf) latest() (int64, error) {
	numbers, err := s.numbers()
	if len(numbers) == 0 {
		return 0, err
	}
	return numbers[len(numbers)-1], nil
}

func (s shelf) path(number int64) string {
	return filepath.Join(s.dir, fileName(number))
}

func fileName(number int64) string {
	return fmt.Sprintf("%06d%s", number, extension)
}
