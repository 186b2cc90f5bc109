package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"souschef/device"
)

type commands struct {
	Serve   serve   `cmd:"" default:"withargs" help:"Run the box. With no config file, it is an emulated one. This is the default command."`
	Replay  replay  `cmd:"" help:"Play a game file, and print its log and result."`
	Demo    demo    `cmd:"" help:"Play a short game on an emulated box. Nothing is stored."`
	History history `cmd:"" help:"List the stored games, newest first."`
	Export  export  `cmd:"" help:"Print stored games as a game file, as CSV or as a link for BG Stats."`
	Recipes struct {
		Import recipesImport `cmd:"" help:"Add the tiles of a CSV file to the book, and correct those of the same name."`
		Export recipesExport `cmd:"" help:"Print the book as CSV."`
	} `cmd:"" help:"Work with the recipe book of A la carte, also while the box runs."`
	Backup  backup  `cmd:"" help:"Write all of the box's data to one file, also while it runs."`
	Restore restore `cmd:"" help:"Add a backup to a box that is not running."`
	Config  struct {
		Check configCheck `cmd:"" help:"Check the config file."`
	} `cmd:"" help:"Work with the config file."`
	Silence silence `cmd:"" help:"Leave the buzzer silent, as after a crash."`
	Doctor  doctor  `cmd:"" help:"Check the box and its wiring, and say how to fix each fault."`
	Version version `cmd:"" help:"Print the version."`
}

type serve struct {
	Sim          bool   `help:"Run the emulated box, even with a config file."`
	Switches     bool   `help:"Give an emulated box a switch under each action space, unless the config file maps some."`
	Config       string `placeholder:"FILE" help:"The config file."`
	Data         string `placeholder:"DIR" help:"Where games and settings are kept."`
	Listen       string `placeholder:"ADDR" help:"The host and port to serve on."`
	PoweroffFile string `placeholder:"PATH" help:"Offer Switch off in the menu, which makes this file."`
	KeepGoing    bool   `help:"Start on what is sound of a wrong config file, and without keys that cannot be opened."`
	Defaults     string `placeholder:"FILE" help:"A config file for what the other leaves out or gets wrong."`
	BootReport   string `placeholder:"FILE" help:"What the system did at boot, to be shown on the LCD."`
}

func (c serve) Run() error {
	return runUntilSignal(func(ctx context.Context) error {
		return device.Serve(ctx, device.ServeOptions{
			Config: c.Config, Data: c.Data, Listen: c.Listen, PoweroffFile: c.PoweroffFile, Sim: c.Sim, Switches: c.Switches,
			KeepGoing: c.KeepGoing, Defaults: c.Defaults, BootReport: c.BootReport,
		})
	})
}

type replay struct {
	JSON bool   `help:"Print only the last state, as one JSON object."`
	File string `arg:"" help:"The game file, or - for standard input."`
}

func (c replay) Run() error {
	return withInput(c.File, func(file io.Reader, name string) error {
		return device.Replay(os.Stdout, file, device.ReplayOptions{Name: name, JSON: c.JSON})
	})
}

type demo struct {
	Game string `arg:"" optional:"" enum:"${games}" default:"rush" help:"One of ${games}."`
}

func (c demo) Run() error {
	return runUntilSignal(func(ctx context.Context) error { return device.Demo(ctx, os.Stdout, c.Game) })
}

// dataFlags find the data directory as serve does.
type dataFlags struct {
	Config string `placeholder:"FILE" help:"The config file."`
	Data   string `placeholder:"DIR" help:"Where games and settings are kept."`
}

type recipesImport struct {
	Where    dataFlags `embed:""`
	Encoding string    `placeholder:"NAME" help:"The file's encoding, such as windows-1250, if it is not UTF-8."`
	File     string    `arg:"" help:"The CSV file, or - for standard input."`
}

func (c recipesImport) Run() error {
	return withInput(c.File, func(file io.Reader, name string) error {
		return device.ImportRecipes(os.Stdout, file, device.RecipesOptions{Config: c.Where.Config, Data: c.Where.Data, Name: name, Encoding: c.Encoding})
	})
}

type recipesExport struct {
	Where dataFlags `embed:""`
}

func (c recipesExport) Run() error {
	return device.ExportRecipes(os.Stdout, device.RecipesOptions{Config: c.Where.Config, Data: c.Where.Data})
}

type configCheck struct {
	File   string `arg:"" optional:"" help:"The config file, if not the one that serve would find."`
	Config string `placeholder:"FILE" help:"The config file, given as an option."`
}

func (c configCheck) Run() error { return device.CheckConfig(os.Stdout, cmp.Or(c.File, c.Config)) }

type silence struct {
	Config string `placeholder:"FILE" help:"The config file."`
}

func (c silence) Run() error { return device.Silence(c.Config) }

type version struct{}

func (version) Run() error {
	_, err := fmt.Println("souschef", device.Version())
	return err
}

// withInput opens a file for a command, with - for standard input.
func withInput(path string, read func(file io.Reader, name string) error) error {
	if path == "-" {
		return read(os.Stdin, "standard input")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(read(file, path), file.Close())
}
