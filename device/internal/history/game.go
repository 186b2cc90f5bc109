package history

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"
	"unique"

	"souschef/device/internal/store/journal"
	"souschef/device/internal/text"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

// Game is one stored game.
type Game struct {
	// ID is the journal's UID.
	ID string
	// Number rises in the order of play. A game that is resumed gets a new one.
	Number int64
	// Name is that of the rules, such as "rush".
	Name string
	// Date is only a label, and may be zero.
	Date time.Time
	// Players have the names that they played under.
	Players  []string
	Length   time.Duration
	Finished bool
	game.Result
	Facts Facts
	// Fault is set for a damaged or newer file. Only Number and File are then sure.
	Fault error  `json:"-"`
	File  string `json:"-"`
}

// Facts are what statistics need of a finished game.
type Facts struct {
	// Of Kitchen Rush.
	Difficulty              string   `json:",omitempty"`
	Missed                  []string `json:",omitempty"`
	Orders, Coins, Prestige int      `json:",omitempty"`

	// Of A la carte. Stars are by seat. All games share one copy of each dish.
	Stars  []int                   `json:",omitempty"`
	Dishes []unique.Handle[Cooked] `json:"-"`
}

// A kind is what the history knows of one game's rules.
type kind struct {
	// bggID is the game's number at BoardGameGeek.
	bggID int
	// takesTurns is set if the first seat starts.
	takesTurns bool
	// digest reads a result record.
	digest func(ending []byte) (game.Result, Facts, error)
}

var kinds = map[string]kind{
	rush.Rules{}.Name():     {bggID: 223953, digest: digestRush},
	alacarte.Rules{}.Name(): {bggID: 217, takesTurns: true, digest: digestAlacarte},
}

// ending is a table.Ending of whose view only V is wanted.
type ending[V any] struct {
	game.Result
	State V `json:"state"`
}

// Won reports whether a seat, from 1, is among the winners.
func (g Game) Won(seat int) bool { return slices.Contains(g.Winners, seat) }

// score gives a seat's score, if the game has any.
func (g Game) score(seat int) (points int, scored bool) {
	if seat > len(g.Scores) {
		return 0, false
	}
	return g.Scores[seat-1], true
}

// rank puts the winners first, who need not have the most points, and the others
// by their scores.
func (g Game) rank(seat int) int {
	rank := 1
	for i, points := range g.Scores {
		if own, _ := g.score(seat); !g.Won(seat) && (g.Won(i+1) || points > own) {
			rank++
		}
	}
	return rank
}

// read gives a game, with any fault in it.
func read(archive journal.Archive, number int64) Game {
	header, last, err := archive.HeaderAndLast(number)
	g := Game{
		ID: header.UID, Number: number, Name: header.Game, Date: header.Date,
		Length: time.Duration(last.PlayedS) * time.Second, File: archive.Path(number),
	}
	if err == nil {
		err = g.digest(header.Setup, last.Result)
	}
	if tooLarge := g.checkSize(); tooLarge != nil {
		g.Players, g.Finished, g.Result, g.Facts, err = nil, false, game.Result{}, Facts{}, tooLarge
	}
	g.Fault = brief(err)
	return g
}

func (g *Game) digest(setup, result []byte) error {
	var seats struct {
		Players []string `json:"players"`
	}
	err := json.Unmarshal(setup, &seats)
	if err != nil {
		return fmt.Errorf("the set-up: %w", err)
	}
	if g.Players = seats.Players; result == nil {
		return nil
	}
	if k, known := kinds[g.Name]; !known {
		err = json.Unmarshal(result, &g.Result)
	} else if err = checkResult(result); err == nil {
		g.Result, g.Facts, err = k.digest(result)
	}
	if err != nil {
		return fmt.Errorf("the result: %w", err)
	}
	g.Finished = true
	return nil
}

// State gives the final view of a finished game, as it was stored.
func (s *Store) State(ctx context.Context, g Game) (json.RawMessage, error) {
	g, err := s.current(ctx, g)
	if err != nil {
		return nil, err
	}
	if g.Fault != nil {
		return nil, g.named(g.Fault)
	}
	_, last, err := s.archive().HeaderAndLast(g.Number)
	if err != nil {
		return nil, g.named(err)
	}
	if last.Result == nil {
		return nil, refuse(Unfinished, nil)
	}
	var e ending[json.RawMessage]
	err = json.Unmarshal(last.Result, &e)
	return e.State, g.named(err)
}

// named adds the game's file to an error.
func (g Game) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", g.File, err)
}

// Minutes gives the length to the nearest minute.
func (g Game) Minutes() int { return int(g.Length.Round(time.Minute) / time.Minute) }

// Title names the game for people. One from a later version has only its Name.
func (g Game) Title(words text.Printer) string {
	if _, known := kinds[g.Name]; !known {
		return text.Plain(g.Name)
	}
	return words.In(g.Name).Say("title")
}
