package main

import (
	"errors"
	"io"
	"os"

	"souschef/device/games"
	"souschef/game"
)

// english prints messages in English, the language of every command.
var english = games.All.Catalog().English()

// commands is the command line. Each command's Run is given the standard output.
type commands struct {
	Serve   serveCmd   `cmd:"" default:"withargs" help:"Run the box. With no config file, it is an emulated one. This is the default command."`
	Replay  replayCmd  `cmd:"" help:"Play a game file, and print its log and result."`
	Demo    demoCmd    `cmd:"" help:"Play a short game on an emulated box. Nothing is stored."`
	History historyCmd `cmd:"" help:"List the stored games, newest first."`
	Export  exportCmd  `cmd:"" help:"Print stored games as a game file, as CSV or as a link for BG Stats."`
	Recipes struct {
		Import recipesImportCmd `cmd:"" help:"Add the tiles of a CSV file to the book, and correct those of the same name."`
		Export recipesExportCmd `cmd:"" help:"Print the book as CSV."`
	} `cmd:"" help:"Work with the recipe book of A la carte, also while the box runs."`
	Backup  backupCmd  `cmd:"" help:"Write all of the box's data to one file, also while it runs."`
	Restore restoreCmd `cmd:"" help:"Add a backup to a box that is not running."`
	Config  struct {
		Check configCheckCmd `cmd:"" help:"Check the config file."`
	} `cmd:"" help:"Work with the config file."`
	Silence silenceCmd `cmd:"" help:"Leave the buzzer silent, as after a crash."`
	Doctor  doctorCmd  `cmd:"" help:"Check the box and its wiring, and say how to fix each fault."`
	Version versionCmd `cmd:"" help:"Print the version."`
}

// withInput calls read with the file at path, or with standard input if path is "-".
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

// translateRefusal replaces a [game.RefusalError] with its English message. Other errors are
// returned unchanged.
func translateRefusal(err error) error {
	if _, refused := errors.AsType[*game.RefusalError](err); refused {
		return errors.New(english.Error(err))
	}
	return err
}
