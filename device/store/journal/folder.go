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

	"souschef/device/store/disk"
)

const extension = ".jsonl"

// A folder is the directory of games. Their files are numbered from 1 in the
// order of play, since the box may not know the date.
type folder struct {
	fs  disk.FS
	dir string
	// prefix starts the name of a deleted game's file.
	prefix string
}

// prepare makes the directory, and tests that a file can be written in it.
func (f folder) prepare() error {
	// The directory of deleted games is made now, since a full SD card has no room for it.
	for _, dir := range []string{filepath.Dir(f.dir), f.dir, f.deletedDir()} {
		if err := disk.MakeDir(f.fs, dir); err != nil {
			return err
		}
	}
	// A daemon that was killed may have left its newest game's name unsynced.
	if err := f.fs.SyncDir(f.dir); err != nil {
		return err
	}
	return disk.Probe(f.fs, f.dir)
}

// prepareOverwrite reports whether a game can be written over the file at path without
// losing anything. A faulty file is copied first. Another game's file stays as it is,
// and a copy of this game with different moves stays too, under a new UID.
func (f folder) prepareOverwrite(path string, game []byte) (free bool, err error) {
	file, err := f.fs.Open(path)
	if err != nil {
		return disk.IsMissing(err), ignoreMissing(err)
	}
	ours, found := ReadCopy(bytes.NewReader(game)), ReadCopy(file)
	switch err := file.Close(); {
	case err != nil || found.UID != ours.UID:
		return false, err
	case !ours.Contains(found):
		return false, f.branch(path, BranchUID(found.UID))
	case found.Faulty:
		_, err := disk.KeepDamaged(f.fs, path)
		return err == nil, err
	}
	return true, nil
}

func (f folder) branch(path, uid string) error {
	file, err := f.fs.Open(path)
	if err != nil {
		return err
	}
	content, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return disk.Replace(f.fs, path, WithUID(bytes.NewReader(content), uid))
}

func ignoreMissing(err error) error {
	if disk.IsMissing(err) {
		return nil
	}
	return err
}

// numbers returns the games' numbers, lowest first. It opens no game.
func (f folder) numbers() ([]int64, error) {
	names, err := f.fs.List(f.dir)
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
func (f folder) latest() (int64, error) {
	numbers, err := f.numbers()
	if len(numbers) == 0 {
		return 0, err
	}
	return numbers[len(numbers)-1], nil
}

func (f folder) path(number int64) string {
	return filepath.Join(f.dir, f.prefix+fileName(number))
}

func fileName(number int64) string {
	return fmt.Sprintf("%06d%s", number, extension)
}
