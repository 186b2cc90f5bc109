package history

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unique"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/game/jsonlimit"
)

// indexFormat must rise with any change to [Game] or to a line.
const indexFormat = 3

// lineLimits leave room for a game whose items are all new.
var lineLimits = jsonlimit.Limits{Bytes: 256 << 10, Values: 8000}

// The index's file has a heading, and then a line of JSON for each game. An item
// is written out only in the first game that has it.
type line struct {
	entry
	// New extends the file's list of items, and Places are indexes into that.
	New    []json.RawMessage `json:",omitempty"`
	Places []int             `json:",omitempty"`
}

// heading names each game's version, so that a new game or digest discards the file.
func (x *index) heading() string {
	parts := []string{strconv.Itoa(indexFormat)}
	for _, name := range slices.Sorted(maps.Keys(x.kinds)) {
		parts = append(parts, fmt.Sprintf("%s:%d", name, x.kinds[name].Version))
	}
	return strings.Join(parts, " ")
}

func (x *index) save() error {
	content := bytes.NewBufferString(x.heading() + "\n")
	out := json.NewEncoder(content)
	places := map[unique.Handle[string]]int{}
	for _, e := range x.entries {
		l := line{entry: *e}
		for _, item := range e.Digest.Items {
			if _, listed := places[item]; !listed {
				places[item], l.New = len(places), append(l.New, json.RawMessage(item.Value()))
			}
			l.Places = append(l.Places, places[item])
		}
		if err := out.Encode(l); err != nil {
			return err
		}
	}
	return disk.Replace(x.fs, x.path, content)
}

// load keeps the entries that come before any error.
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
	if !lines.Scan() || lines.Text() != x.heading() {
		return errors.New("it has another format")
	}
	var items []unique.Handle[string]
	memory := newBudget()
	for lines.Scan() {
		e, err := decodeLine(lines.Bytes(), &items)
		if err != nil {
			return err
		}
		if !memory.add(e.Game) {
			return errors.New("it lists too many games")
		}
		e.File, x.entries[e.Number] = archive.Path(e.Number), e
	}
	return lines.Err()
}

// decodeLine takes a new item into the list only when the game uses it, so that
// the budget counts them all.
func decodeLine(encoded []byte, items *[]unique.Handle[string]) (*entry, error) {
	if err := lineLimits.Check(encoded); err != nil {
		return nil, err
	}
	var l line
	if err := json.Unmarshal(encoded, &l); err != nil {
		return nil, err
	}
	e := l.entry
	e.Digest.Items = slices.Grow(e.Digest.Items, len(l.Places))
	for _, place := range l.Places {
		if place == len(*items) && len(l.New) > 0 {
			*items, l.New = append(*items, unique.Make(string(l.New[0]))), l.New[1:]
		}
		if place < 0 || place >= len(*items) {
			return nil, errors.New("it names an item that it does not list")
		}
		e.Digest.Items = append(e.Digest.Items, (*items)[place])
	}
	return &e, e.checkSize()
}
