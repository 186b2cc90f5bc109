package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"souschef/device/games"
	"souschef/device/table"
	"souschef/device/table/gamefile"
	"souschef/device/text"
	"souschef/game"
)

type replayCmd struct {
	JSON bool   `help:"Print only the last state, as one JSON object."`
	File string `arg:"" help:"The game file, or - for standard input."`
}

func (c replayCmd) Run(out io.Writer) error {
	return withInput(c.File, func(file io.Reader, name string) error { return c.replay(out, file, name) })
}

// replay plays a game file, and prints its log and its result. At a line that is
// refused it stops, and the error names the line and the cause.
func (c replayCmd) replay(out io.Writer, file io.Reader, name string) error {
	buffered := bufio.NewWriter(out)
	logMove := func(line int, played *table.Game, notices []game.Notice) {
		if !c.JSON {
			writeLog(buffered, line, played, notices)
		}
	}
	played, err := gamefile.Play(file, games.All.Rules(), logMove)
	refused, _ := errors.AsType[*gamefile.LineError](err)
	if err != nil && refused == nil {
		return errors.Join(fmt.Errorf("%s: %w", name, err), buffered.Flush())
	}

	printer := printerFor(played)
	if refused != nil {
		err = fmt.Errorf("%s: line %d: %s (%s)", name, refused.Line, printer.Error(refused), refused.Refusal.Code)
	}
	if c.JSON {
		err = errors.Join(err, writeState(buffered, played, refused))
	} else if refused == nil {
		fmt.Fprintln(buffered)
		for _, notice := range played.State().Summary() {
			fmt.Fprintln(buffered, printer.Notice(notice))
		}
	}
	return errors.Join(err, buffered.Flush())
}

func printerFor(played *table.Game) text.Printer {
	if played == nil {
		return english
	}
	return english.ForGame(played.Setup().Text("game"))
}

func writeLog(out io.Writer, line int, played *table.Game, notices []game.Notice) {
	printer := printerFor(played)
	if len(notices) == 0 {
		players := text.DistinctNames(game.Items[string](played.Setup(), "players"))
		notices = []game.Notice{{Code: "begin", Args: game.Object{"game": printer.Say("title"), "players": players}}}
	}
	fmt.Fprintf(out, "%4d  %s\n", line, printer.Notice(notices[0]))
	for _, notice := range notices[1:] {
		fmt.Fprintf(out, "      %s\n", printer.Notice(notice))
	}
}

func writeState(out io.Writer, played *table.Game, refused *gamefile.LineError) error {
	state, err := gamefile.StateJSON(played, refused)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, text.PlainJSON(state))
	return err
}
