package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"

	"souschef/device/box"
	"souschef/device/calendar"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/emulator/console"
	"souschef/device/emulator/script"
	"souschef/device/games"
	"souschef/device/store/disk"
	"souschef/hw/sim"
)

type demoCmd struct {
	Game string `arg:"" optional:"" enum:"${games}" default:"rush" help:"One of ${games}."`
}

func (c demoCmd) Run(out io.Writer) error {
	return runUntilSignal(func(ctx context.Context) error { return c.play(ctx, out) })
}

// play runs the game's demo on an emulated box that stores nothing.
func (c demoCmd) play(ctx context.Context, out io.Writer) error {
	emulated, err := emulator.New(emulator.Options{
		Config: config.Default(),
		Box:    box.Options{Games: games.All, Storage: box.Storage{FS: disk.Memory(), Dir: "demo"}, Clock: calendar.SystemClock, Log: slog.New(slog.DiscardHandler)},
	})
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	stopped := make(chan error, 1)
	go func() { stopped <- emulated.Run(ctx) }()
	demo := games.All[slices.Index(games.All.Rules().Names(), c.Game)].Demo
	if demo.Prepare != nil {
		err = demo.Prepare(emulated.Games[c.Game])
	}
	if err == nil {
		err = playDemo(ctx, out, emulated, demo.Script)
	}
	stop()
	return errors.Join(err, <-stopped)
}

// playDemo runs a demo's script. At each caption it prints the caption and the LCD.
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
		if _, err := fmt.Fprintf(out, "%s\n%s\n", caption, console.Picture(sim.View{Rows: frame.Rows, Backlight: frame.Backlight})); err != nil {
			return err
		}
	}
	if !emulated.Table.Snapshot().Over {
		return errors.New("the demo's game did not reach its end")
	}
	_, err := fmt.Fprintf(out, "That took %d presses. Run souschef with no arguments to press the keys yourself.\n", player.Presses)
	return err
}
