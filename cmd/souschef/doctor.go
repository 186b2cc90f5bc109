package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"

	"souschef/device"
)

type doctor struct {
	Where dataFlags `embed:""`
	Sim   bool      `help:"Examine emulated chips in place of the real ones."`
	Check bool      `help:"Ask nothing. This is implied when standard input is not a terminal."`
}

func (c doctor) Run() error {
	options := device.DoctorOptions{Config: c.Where.Config, Data: c.Where.Data, Sim: c.Sim}
	if !c.Check && term.IsTerminal(int(os.Stdin.Fd())) {
		options.Answers = os.Stdin
	}
	// A closed output pipe must not kill the program while the buzzer is on.
	signal.Ignore(syscall.SIGPIPE)
	return runUntilSignal(func(ctx context.Context) error { return device.Doctor(ctx, os.Stdout, options) })
}
