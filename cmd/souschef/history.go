package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"souschef/device/games"
	"souschef/device/history"
	"souschef/device/text"
	"souschef/game"
)

type historyCmd struct {
	dataFlags
	JSON   bool   `help:"Print the games as one JSON array."`
	Player string `placeholder:"NAME" help:"List only the games of this player."`
	Game   string `placeholder:"NAME" help:"List only this game, by its name or its title."`
	Year   int    `placeholder:"YEAR" help:"List only the games of this year."`
}

func (c historyCmd) Run(out io.Writer) error {
	s, err := openHistory(c.dataFlags)
	if err != nil {
		return err
	}
	listed, err := s.listGames(c.Player, c.Game, c.Year)
	switch {
	case err != nil:
		return translateRefusal(err)
	case !c.JSON && len(listed) == 0 && (c.Player+c.Game != "" || c.Year != 0):
		_, err := fmt.Fprintln(out, english.Say("page.filter.none"))
		return err
	case !c.JSON:
		history.SortByDate(listed, func(g listedGame) time.Time { return g.Date })
		return writeHistory(out, listed)
	}
	encoded, err := json.Marshal(listed)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, text.PlainJSON(encoded))
	return err
}

// listGames returns the games that match the player, the kind of game and the year, any of which may
// be empty. An unknown player or kind is an error.
func (s *storedGames) listGames(player, kind string, year int) ([]listedGame, error) {
	names := games.All.Rules().Names()
	filter := history.Filter{Game: kind, Year: year}
	for _, name := range names {
		if key := text.NameKey(kind); key == name || key == text.NameKey(english.ForGame(name).Say("title")) {
			filter.Game = name
		}
	}
	if player != "" {
		found, err := s.FindPlayer(context.Background(), player)
		if err != nil {
			return nil, err
		}
		if filter.Player = found.ID; found.IsNobody() {
			return nil, game.Refuse("no-such-player", game.Object{"name": player})
		}
	}
	listed := []listedGame{}
	gameKnown := kind == "" || slices.Contains(names, filter.Game)
	err := s.each(func(g history.Game) {
		gameKnown = gameKnown || g.Name == kind
		if s.Matches(filter, g) {
			listed = append(listed, s.newListedGame(g))
		}
	})
	switch {
	case err != nil:
		return nil, err
	case !gameKnown:
		return nil, game.RefuseUnknown(game.BadSetup, "game", kind, names)
	}
	return listed, nil
}

// listedGame is a game as history prints it.
type listedGame struct {
	ID       string    `json:"id"`
	Number   int64     `json:"number"`
	Game     string    `json:"game"`
	Edition  string    `json:"edition,omitempty"`
	Date     time.Time `json:"date,omitzero"`
	Players  []string  `json:"players"`
	LengthS  int64     `json:"length_s"`
	Finished bool      `json:"finished"`
	Winners  []int     `json:"winners"`
	Scores   []int     `json:"scores,omitempty"`
	Note     string    `json:"note,omitempty"`
	File     string    `json:"file,omitempty"`
	Fault    string    `json:"fault,omitempty"`

	stored history.Game
}

func (s *storedGames) newListedGame(g history.Game) listedGame {
	g.Digest = history.Digest{} // The digest is not printed, and keeping them all would use too much memory.
	l := listedGame{
		ID: g.ID, Number: g.Number, Game: g.Name, Edition: g.Edition, Date: g.Date, Players: s.Players(g), LengthS: int64(g.Length / time.Second),
		Finished: g.Finished, Winners: append([]int{}, g.Winners...), Scores: g.Scores, Note: g.Note, stored: g,
	}
	if g.Fault != nil {
		l.File, l.Fault = g.File, g.Fault.Error()
	}
	return l
}

func writeHistory(out io.Writer, listed []listedGame) error {
	if len(listed) == 0 {
		_, err := fmt.Fprintln(out, english.Say("listing.empty"))
		return err
	}
	rows := [][]string{strings.Split(english.Say("listing.heading"), "\t")}
	for _, g := range listed {
		date, result, length := "", english.Say("listing.unreadable"), ""
		if !g.Date.IsZero() {
			date = g.Date.Format("2006-01-02 15:04")
		}
		if g.Fault == "" {
			result = english.Notice(history.Outcome(g.stored, g.Players))
			length = english.Say("page.history.length", "minutes", g.stored.Minutes())
		}
		players := text.Plain(strings.Join(g.Players, english.Say("separator")))
		rows = append(rows, []string{fmt.Sprint(g.Number), date, g.stored.Title(english), players, result, length})
	}
	return writeColumns(out, rows)
}
