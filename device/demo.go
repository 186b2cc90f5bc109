package device

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"

	"souschef/device/internal/box"
	"souschef/device/internal/config"
	"souschef/device/internal/console"
	"souschef/device/internal/disk"
	"souschef/device/internal/script"
)

// demos holds a script for each game. A line that starts with # is a caption,
// and is printed with the LCD as it then is. A CSV file beside it holds example
// recipes, for a book that is in memory only.
//
//go:embed demo
var demos embed.FS

// Games names the games that souschef plays.
func Games() []string { return box.Games.Names() }

// Demo plays a short game on an emulated box, and writes what its LCD shows.
// It stores nothing.
func Demo(ctx context.Context, out io.Writer, game string) error {
	steps, err := demos.ReadFile("demo/" + game + ".txt")
	if err != nil {
		return fmt.Errorf("there is no demo of %q; the games are %s", game, strings.Join(Games(), ", "))
	}
	emulator, err := box.Emulate(config.Default(), box.Storage{FS: disk.Memory(), Dir: "demo"}, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	stopped := make(chan error, 1)
	go func() { stopped <- emulator.Run(ctx) }()
	if tiles, missing := demos.ReadFile("demo/" + game + ".csv"); missing == nil {
		_, err = emulator.Recipes.Import(bytes.NewReader(tiles))
	}
	if err == nil {
		err = playDemo(ctx, out, emulator, string(steps))
	}
	stop()
	return errors.Join(err, <-stopped)
}

func playDemo(ctx context.Context, out io.Writer, emulator *box.Emulated, steps string) error {
	player := script.Player{Box: emulator}
	for line := range strings.SplitSeq(strings.TrimSpace(steps), "\n") {
		caption, isCaption := strings.CutPrefix(strings.TrimSpace(line), "# ")
		if !isCaption {
			if err := player.Run(ctx, caption); err != nil {
				return err
			}
			continue
		}
		frame, err := emulator.Screen(ctx)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "%s\n%s\n", caption, console.Picture(console.View{Rows: frame.Rows, Backlight: frame.Backlight})); err != nil {
			return err
		}
	}
	if !emulator.Table.Snapshot().Over {
		return errors.New("the demo's game did not reach its end")
	}
	_, err := fmt.Fprintf(out, "That took %d presses. Run souschef with no arguments to press the keys yourself.\n", player.Presses)
	return err
}
