package device

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"souschef/device/internal/disk"
	"souschef/device/internal/library"
	"souschef/device/internal/roster"
	"souschef/device/internal/scorebook"
	"souschef/device/internal/text"
)

// HistoryOptions say where the games are, and how to list them.
type HistoryOptions struct {
	// Config and Data are as in [ServeOptions].
	Config, Data string
	// JSON asks for one array of objects.
	JSON bool
	// Warnings, unless nil, is told of each file that cannot be read.
	Warnings io.Writer
}

// History lists the stored games, newest first. It changes nothing, and works
// beside a running daemon.
func History(out io.Writer, options HistoryOptions) error {
	s, err := readScorebook(options.Config, options.Data, options.Warnings)
	if err != nil {
		return err
	}
	games, err := s.games()
	if err != nil {
		return err
	}
	listed := make([]listedGame, len(games))
	for i, g := range games {
		listed[i] = s.list(g)
	}
	if !options.JSON {
		return writeHistory(out, listed)
	}
	encoded, err := json.Marshal(listed)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, text.PlainJSON(encoded))
	return err
}

// storedGames is a scorebook that a command only reads.
type storedGames struct {
	*scorebook.Book
	roster   *roster.Roster
	names    map[string]string // present names, by those played under
	warnings io.Writer
}

func readScorebook(config, data string, warnings io.Writer) (*storedGames, error) {
	dir, err := RecipesOptions{Config: config, Data: data}.dataDir()
	if err != nil {
		return nil, err
	}
	fsys, log := disk.ReadOnly(disk.Guest), slog.New(slog.DiscardHandler)
	lib := library.Open(fsys, dir, log)
	s := &storedGames{roster: roster.Load(lib), names: map[string]string{}, warnings: warnings}
	s.Book = scorebook.Open(scorebook.Parts{FS: fsys, Dir: dir, Roster: s.roster, Log: log})
	problems := lib.Problems()
	for _, problem := range problems {
		s.warn(problem.Path, problem.Err)
	}
	// With a problem, closing fails only because the repair is refused.
	if err := lib.Close(); err != nil && len(problems) == 0 {
		return nil, err
	}
	return s, nil
}

// games lists every game, and warns of those with a fault.
func (s *storedGames) games() ([]scorebook.Game, error) {
	games, err := s.Games()
	for _, g := range games {
		if g.Fault != nil {
			s.warn(g.File, g.Fault)
		}
	}
	return games, err
}

func (s *storedGames) warn(file string, fault error) {
	if s.warnings != nil {
		fmt.Fprintln(s.warnings, text.Plain(fmt.Sprintf("souschef: %s: %v", file, fault)))
	}
}

// listedGame is a game as history prints it.
type listedGame struct {
	ID       string    `json:"id"`
	Number   int64     `json:"number"`
	Game     string    `json:"game"`
	Date     time.Time `json:"date,omitzero"`
	Players  []string  `json:"players"`
	LengthS  int64     `json:"length_s"`
	Finished bool      `json:"finished"`
	Winners  []int     `json:"winners"`
	Scores   []int     `json:"scores,omitempty"`
	File     string    `json:"file,omitempty"`
	Fault    string    `json:"fault,omitempty"`

	stored scorebook.Game
}

func (s *storedGames) list(g scorebook.Game) listedGame {
	l := listedGame{
		ID: g.ID, Number: g.Number, Game: g.Name, Date: g.Date, Players: []string{}, LengthS: int64(g.Length / time.Second),
		Finished: g.Finished, Winners: append([]int{}, g.Winners...), Scores: g.Scores, stored: g,
	}
	for _, name := range g.Players {
		if _, met := s.names[name]; !met {
			s.names[name] = s.roster.Who(name).Name
		}
		l.Players = append(l.Players, s.names[name])
	}
	if g.Fault != nil {
		l.File, l.Fault = g.File, g.Fault.Error()
	}
	return l
}

func writeHistory(out io.Writer, games []listedGame) error {
	words := text.English()
	if len(games) == 0 {
		_, err := fmt.Fprintln(out, words.Say("scorebook.empty"))
		return err
	}
	rows := [][]string{strings.Split(words.Say("scorebook.heading"), "\t")}
	for _, g := range games {
		date, length := "", ""
		if !g.Date.IsZero() {
			date = g.Date.Format("2006-01-02 15:04")
		}
		if g.Fault == "" {
			length = words.Say("scorebook.minutes", "minutes", g.stored.Minutes())
		}
		players := text.Plain(strings.Join(g.Players, words.Say("separator")))
		rows = append(rows, []string{fmt.Sprint(g.Number), date, g.stored.Title(words), players, text.Plain(g.verdict(words)), length})
	}
	return writeColumns(out, rows)
}

func (g listedGame) verdict(words text.Printer) string {
	switch {
	case g.Fault != "":
		return words.Say("scorebook.unreadable")
	case !g.Finished:
		return words.Say("scorebook.unfinished")
	case len(g.Winners) == 0:
		return words.Say("scorebook.lost")
	case len(g.Scores) == 0:
		return words.Say("scorebook.won")
	}
	var names []string
	for i, name := range g.Players {
		if g.stored.Won(i + 1) {
			names = append(names, name)
		}
	}
	return words.Say("scorebook.won-by", "names", names)
}
