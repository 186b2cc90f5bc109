package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"

	"souschef/device/doctor"
	"souschef/device/games"
)

type doctorCmd struct {
	dataFlags
	Sim   bool `help:"Examine emulated chips in place of the real ones."`
	Check bool `help:"Ask nothing. This is implied when standard input is not a terminal."`
}

func (c doctorCmd) Run(out io.Writer) error {
	options := doctor.Options{Games: games.All, Config: findConfig(c.Config), Data: c.Data, Sim: c.Sim}
	if !c.Check && term.IsTerminal(int(os.Stdin.Fd())) {
		options.Answers = os.Stdin
	}
	// A closed output pipe must not kill the program while the buzzer is on.
	signal.Ignore(syscall.SIGPIPE)
	return runUntilSignal(func(ctx context.Context) error { return doctor.Run(ctx, out, options) })
}
