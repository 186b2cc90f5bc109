package main

import (
	"os"

	"souschef/device"
)

type history struct {
	Where  dataFlags `embed:""`
	JSON   bool      `help:"Print the games as one JSON array."`
	Player string    `placeholder:"NAME" help:"List only the games of this player."`
	Game   string    `placeholder:"NAME" help:"List only this game, by its name or its title."`
}

func (c history) Run() error {
	return device.History(os.Stdout, device.HistoryOptions{
		Config: c.Where.Config, Data: c.Where.Data, JSON: c.JSON, Player: c.Player, Game: c.Game, Warnings: os.Stderr,
	})
}

type export struct {
	Where  dataFlags `embed:""`
	Format string    `required:"" enum:"moves,csv,bgstats" placeholder:"FORMAT" help:"One of moves, csv and bgstats."`
	ID     string    `arg:"" optional:"" help:"A game's ID or number. Without one, csv takes all games, and the others the latest."`
}

func (c export) Run() error {
	return device.Export(os.Stdout, device.ExportOptions{Config: c.Where.Config, Data: c.Where.Data, Format: c.Format, ID: c.ID, Warnings: os.Stderr})
}
