package history

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"strconv"
	"unique"

	"souschef/device/internal/store/disk"
	"souschef/device/internal/store/journal"
	"souschef/internal/jsonlimit"
)

const (
	// indexFormat must rise with any change to [Game] or [Facts].
	indexFormat = 1
	// saveAfter spares the card: fewer games than this are quickly read again.
	saveAfter = 100
)

// An index remembers what was read from each game's file, for as long as that
// is unchanged. Its own file may be lost or deleted at no cost but time.
type index struct {
	fs   disk.FS
	path string
	log  *slog.Logger

	entries map[int64]*entry // nil until first needed
	unsaved int
}

type entry struct {
	Game
	Stamp disk.Stamp
}

// refresh gives the games of those numbers, from the first and for as long as
// they fit the budget. It forgets all others, and gives the numbers left over.
func (x *index) refresh(ctx context.Context, archive journal.Archive, numbers []int64) (games []Game, rest []int64, err error) {
	if x.entries == nil {
		if err := x.load(archive); err != nil && !disk.IsMissing(err) {
			x.log.Info("the index of games will be made again", "error", err)
		}
	}
	games, rest = make([]Game, 0, len(x.entries)), numbers
	entries, weight := make(map[int64]*entry, len(x.entries)), newScale()
	for number := range Yielding(numbers) {
		if err := ctx.Err(); err != nil {
			maps.Copy(x.entries, entries) // Whoever asks next goes on from here.
			return nil, nil, err
		}
		// The stamp comes first, so that a change during the read shows next time.
		stamp, err := archive.Stamp(number)
		e := x.entries[number]
		if err != nil || e == nil || e.Stamp != stamp {
			e = &entry{read(archive, number), stamp}
		}
		if !weight.add(e.Game) {
			break
		}
		if rest = rest[1:]; e.Fault == nil {
			if entries[number] = e; e != x.entries[number] {
				x.unsaved++
			}
		}
		if !disk.IsMissing(e.Fault) {
			games = append(games, e.Game)
		}
	}
	x.entries = entries
	if x.unsaved >= saveAfter {
		x.unsaved = 0
		if err := x.save(); err != nil {
			x.log.Info("cannot save the index of games", "error", err)
		}
	}
	return games, rest, nil
}

// lineLimits leave room for a game with all its dishes new.
var lineLimits = jsonlimit.Limits{Bytes: 256 << 10, Values: 8000}

// The file is JSON Lines: the format, then one line for each game.
// The same few dishes come up in every game, so each is written out only once.
type line struct {
	entry
	// New extends the list of dishes, and Cooked are places in it.
	New    []Cooked `json:",omitempty"`
	Cooked []int    `json:",omitempty"`
}

func (x *index) save() error {
	content := bytes.NewBufferString(fmt.Sprintln(indexFormat))
	out := json.NewEncoder(content)
	places := map[unique.Handle[Cooked]]int{}
	for _, e := range x.entries {
		l := line{entry: *e}
		for _, dish := range e.Facts.Dishes {
			if _, listed := places[dish]; !listed {
				places[dish], l.New = len(places), append(l.New, dish.Value())
			}
			l.Cooked = append(l.Cooked, places[dish])
		}
		if err := out.Encode(l); err != nil {
			return err
		}
	}
	return disk.Replace(x.fs, x.path, content)
}

// load takes the entries up to any fault.
func (x *index) load(archive journal.Archive) error {
	x.entries = map[int64]*entry{}
	file, err := x.fs.Open(x.path)
	if err != nil {
		return err
	}
	return errors.Join(x.decode(file, archive), file.Close())
}

func (x *index) decode(file io.Reader, archive journal.Archive) error {
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, lineLimits.Bytes)
	if !lines.Scan() || lines.Text() != strconv.Itoa(indexFormat) {
		return errors.New("it has another format")
	}
	var dishes []unique.Handle[Cooked]
	weight := newScale()
	for lines.Scan() {
		if err := lineLimits.Check(lines.Bytes()); err != nil {
			return err
		}
		var l line
		if err := json.Unmarshal(lines.Bytes(), &l); err != nil {
			return err
		}
		if len(l.Cooked) > keptDishes {
			return errors.New("it lists too many dishes for one game")
		}
		for _, dish := range l.New {
			dishes = append(dishes, unique.Make(dish))
			weight.addDish(dishes[len(dishes)-1])
		}
		e := l.entry
		if e.File = archive.Path(e.Number); l.Cooked != nil {
			e.Facts.Dishes = make([]unique.Handle[Cooked], len(l.Cooked))
		}
		for i, place := range l.Cooked {
			if place < 0 || place >= len(dishes) {
				return errors.New("it names a dish that it does not list")
			}
			e.Facts.Dishes[i] = dishes[place]
		}
		if err := e.checkSize(); err != nil {
			return err
		}
		if !weight.add(e.Game) {
			return errors.New("it lists too many games")
		}
		x.entries[e.Number] = &e
	}
	return lines.Err()
}
