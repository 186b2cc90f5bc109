package device

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/emulator/console"
	"souschef/device/emulator/script"
	"souschef/device/games"
	"souschef/device/store/disk"
)

// Games names the games that souschef plays.
func Games() []string { return games.All.Rules().Names() }

// Demo plays a short game on an emulated box, and writes what its LCD shows.
// It stores nothing.
func Demo(ctx context.Context, out io.Writer, game string) error {
	i := slices.Index(Games(), game)
	if i < 0 {
		return fmt.Errorf("there is no demo of %q; the games are %s", game, strings.Join(Games(), ", "))
	}
	emulated, err := emulator.New(games.All, config.Default(), box.Storage{FS: disk.Memory(), Dir: "demo"}, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	stopped := make(chan error, 1)
	go func() { stopped <- emulated.Run(ctx) }()
	demo := games.All[i].Demo
	if demo.Prepare != nil {
		err = demo.Prepare(emulated.Games[game])
	}
	if err == nil {
		err = playDemo(ctx, out, emulated, demo.Script)
	}
	stop()
	return errors.Join(err, <-stopped)
}

// playDemo prints each caption with the LCD as it then is.
func playDemo(ctx context.Context, out io.Writer, emulated *emulator.Box, steps string) error {
	player := script.Player{Box: emulated}
	for line := range strings.SplitSeq(strings.TrimSpace(steps), "\n") {
		caption, isCaption := strings.CutPrefix(strings.TrimSpace(line), "# ")
		if !isCaption {
			if err := player.Run(ctx, caption); err != nil {
				return err
			}
			continue
		}
		frame, err := emulated.Screen(ctx)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "%s\n%s\n", caption, console.Picture(console.View{Rows: frame.Rows, Backlight: frame.Backlight})); err != nil {
			return err
		}
	}
	if !emulated.Table.Snapshot().Over {
		return errors.New("the demo's game did not reach its end")
	}
	_, err := fmt.Fprintf(out, "That took %d presses. Run souschef with no arguments to press the keys yourself.\n", player.Presses)
	return err
}
