package box

import (
	"errors"
	"io"
	"log/slog"

	"souschef/device/internal/config"
	"souschef/device/internal/disk"
	"souschef/device/internal/library"
	"souschef/device/internal/settings"
)

// CheckSwitches refuses the switches of the config file at path that lie under
// no space of the owner's board. It writes nothing, and needs no lock.
func CheckSwitches(switches config.Switches, path string, storage Storage) error {
	return peekAtSettings(storage, func(s *settings.Settings) error {
		return switches.Check(path, func(space string) error { return CheckSpace(s, space) })
	})
}

// UsualSwitches gives an emulated box a switch under each of [UsualSpaces].
// They have no pins. It writes nothing, and needs no lock.
func UsualSwitches(storage Storage) (fitted []config.Switch, err error) {
	err = peekAtSettings(storage, func(s *settings.Settings) error {
		for _, space := range UsualSpaces(s) {
			fitted = append(fitted, config.Switch{Space: space, Pin: config.NoPin})
		}
		return nil
	})
	return fitted, err
}

// peekAtSettings leaves a damaged file for the running box to report and mend.
func peekAtSettings(storage Storage, use func(*settings.Settings) error) error {
	lib := library.Open(readThrough{disk.Memory(), storage.FS}, storage.Dir, slog.New(slog.DiscardHandler))
	return errors.Join(use(settings.Load(lib)), lib.Close())
}

// readThrough reads the stored files, and does all else to a scratch file system.
type readThrough struct {
	disk.FS
	stored disk.FS
}

func (r readThrough) Open(path string) (io.ReadSeekCloser, error) { return r.stored.Open(path) }
