package box

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"slices"

	"souschef/device/text"

	"souschef/device/config"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/settings"
)

// CheckSwitches refuses the switches of the config file at path that lie under
// no space of the owner's boards. It writes nothing, and needs no lock.
func (games Games) CheckSwitches(switches config.Switches, path string, storage Storage) error {
	english := games.Catalog().English()
	return readSettings(storage, func(s *settings.Settings) error {
		return switches.Check(path, func(space string) error { return games.checkSpace(s, english, space) })
	})
}

// checkSpace passes a space that any game has, and otherwise gives the first refusal.
func (games Games) checkSpace(s *settings.Settings, words text.Printer, space string) error {
	var refusal error
	for _, g := range games {
		if g.Spaces == nil {
			continue
		}
		err := g.Spaces.Check(s, words.ForGame(g.Rules.Name()), space)
		if err == nil {
			return nil
		}
		refusal = cmp.Or(refusal, err)
	}
	return cmp.Or(refusal, errors.New("no game has a use for switches"))
}

// UsualSwitches gives an emulated box a switch under each of [Games.UsualSpaces].
// They have no pins. It writes nothing, and needs no lock.
func (games Games) UsualSwitches(storage Storage) (fitted []config.Switch, err error) {
	err = readSettings(storage, func(s *settings.Settings) error {
		for _, space := range games.UsualSpaces(s) {
			fitted = append(fitted, config.Switch{Space: space, Pin: config.NoPin})
		}
		return nil
	})
	return fitted, err
}

// UsualSpaces lists the usual spaces of every game, each name once.
func (games Games) UsualSpaces(s *settings.Settings) []string {
	var spaces []string
	for _, g := range games {
		if g.Spaces == nil {
			continue
		}
		for _, space := range g.Spaces.Usual(s) {
			if !slices.Contains(spaces, space) {
				spaces = append(spaces, space)
			}
		}
	}
	return spaces
}

// readSettings leaves a damaged file for the running box to report and repair.
func readSettings(storage Storage, use func(*settings.Settings) error) error {
	docs := documents.Open(readThrough{disk.Memory(), storage.FS}, storage.Dir, slog.New(slog.DiscardHandler))
	return errors.Join(use(settings.Load(docs)), docs.Close())
}

// readThrough reads the stored files, and does all else to a scratch file system.
type readThrough struct {
	disk.FS
	stored disk.FS
}

func (r readThrough) Open(path string) (io.ReadSeekCloser, error) { return r.stored.Open(path) }
