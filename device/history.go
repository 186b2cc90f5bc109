package device

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"souschef/device/history"
	"souschef/device/text"
	"souschef/game"
)

// HistoryOptions say where the games are, and how to list them.
type HistoryOptions struct {
	// Config and Data are as in [ServeOptions].
	Config, Data string
	// JSON asks for one array of objects.
	JSON bool
	// Player and Game, unless empty, keep only the games of one player, or of one
	// kind. Game is one of [Games], or its title.
	Player, Game string
	// Warnings, unless nil, is told of each file that cannot be read.
	Warnings io.Writer
}

// History lists the stored games, newest first. It changes nothing, and works
// beside a running daemon.
func History(out io.Writer, options HistoryOptions) error {
	s, err := readHistory(options.Config, options.Data, options.Warnings)
	if err != nil {
		return err
	}
	listed, err := s.listAll(options.Player, options.Game)
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok {
		return errors.New(english.Error(refusal))
	}
	switch {
	case err != nil:
		return err
	case !options.JSON && len(listed) == 0 && options.Player+options.Game != "":
		_, err := fmt.Fprintln(out, english.Say("page.filter.none"))
		return err
	case !options.JSON:
		return writeHistory(out, listed)
	}
	encoded, err := json.Marshal(listed)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, text.PlainJSON(encoded))
	return err
}

// listAll refuses a player or a game that the box has never heard of.
func (s *storedGames) listAll(player, kind string) ([]listedGame, error) {
	filter := history.Filter{Game: kind}
	for _, name := range Games() {
		if key := text.NameKey(kind); key == name || key == text.NameKey(english.In(name).Say("title")) {
			filter.Game = name
		}
	}
	if player != "" {
		if filter.Player = s.Roster.Lookup(player).ID; filter.Player == "" {
			return nil, game.Refuse("no-such-player", game.Object{"name": player})
		}
	}
	listed := []listedGame{}
	_, knowsPlayer := s.Roster.Called(player)
	knowsGame := kind == "" || slices.Contains(Games(), filter.Game)
	err := s.each(func(g history.Game) {
		knowsPlayer = knowsPlayer || s.Passes(history.Filter{Player: filter.Player}, g)
		knowsGame = knowsGame || g.Name == kind
		if s.Passes(filter, g) {
			listed = append(listed, s.list(g))
		}
	})
	switch {
	case err != nil:
		return nil, err
	case !knowsGame:
		return nil, game.Unknown(game.BadSetup, "game", kind, Games())
	case !knowsPlayer && player != "":
		return nil, game.Refuse("no-such-player", game.Object{"name": player})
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

func (s *storedGames) list(g history.Game) listedGame {
	g.Digest = history.Digest{} // It is not listed, and would fill memory.
	l := listedGame{
		ID: g.ID, Number: g.Number, Game: g.Name, Edition: g.Edition, Date: g.Date, Players: s.Players(g), LengthS: int64(g.Length / time.Second),
		Finished: g.Finished, Winners: append([]int{}, g.Winners...), Scores: g.Scores, Note: g.Note, stored: g,
	}
	if g.Fault != nil {
		l.File, l.Fault = g.File, g.Fault.Error()
	}
	return l
}

func writeHistory(out io.Writer, games []listedGame) error {
	if len(games) == 0 {
		_, err := fmt.Fprintln(out, english.Say("listing.empty"))
		return err
	}
	rows := [][]string{strings.Split(english.Say("listing.heading"), "\t")}
	for _, g := range games {
		date, result, length := "", english.Say("listing.unreadable"), ""
		if !g.Date.IsZero() {
			date = g.Date.Format("2006-01-02 15:04")
		}
		if g.Fault == "" {
			result = english.Notice(history.Outcome(g.stored, g.Players))
			length = english.Say("listing.minutes", "minutes", g.stored.Minutes())
		}
		players := text.Plain(strings.Join(g.Players, english.Say("separator")))
		rows = append(rows, []string{fmt.Sprint(g.Number), date, g.stored.Title(english), players, result, length})
	}
	return writeColumns(out, rows)
}
