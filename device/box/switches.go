package box

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"slices"

	"souschef/device/config"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/settings"
	"souschef/device/text"
)

// CheckSwitches returns an error if a switch in the config file at path names no space of the
// owner's boards. It writes nothing, and needs no lock.
func (games Games) CheckSwitches(switches config.Switches, path string, storage Storage) error {
	english := games.Catalog().English()
	return readSettings(storage, func(s *settings.Settings) error {
		return switches.Check(path, func(space string) error { return games.checkSpace(s, english, space) })
	})
}

// checkSpace returns nil if any game has the space, and otherwise the first game's error.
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

// UsualSwitches returns the switches of an emulated box: one with no pin for each of
// [Games.UsualSpaces]. It writes nothing, and needs no lock.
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

// readSettings calls use with the stored settings, and changes no file. A damaged file is left for
// the running box to report and repair.
func readSettings(storage Storage, use func(*settings.Settings) error) error {
	docs := documents.Open(readOnlyOverlay{disk.Memory(), storage.FS}, storage.Dir, slog.New(slog.DiscardHandler))
	return errors.Join(use(settings.Load(docs)), docs.Close())
}

// readOnlyOverlay opens files from stored, and sends every other operation to a scratch file
// system.
type readOnlyOverlay struct {
	disk.FS
	stored disk.FS
}

func (r readOnlyOverlay) Open(path string) (io.ReadSeekCloser, error) { return r.stored.Open(path) }
