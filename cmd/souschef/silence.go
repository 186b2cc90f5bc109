package main

import (
	"cmp"
	"errors"

	"souschef/device/box"
	"souschef/device/config"
)

type silenceCmd struct {
	Config string `placeholder:"FILE" help:"The config file."`
}

// Run switches the buzzer off. A pin or a PWM channel keeps its state when a daemon
// is killed, so the service runs this after every exit. A fault in the config file
// is returned, but does not stop it.
func (cmd silenceCmd) Run() error {
	path := findConfig(cmd.Config)
	if path == "" {
		return errors.New("there is no config file, so no buzzer is known; name one with --config")
	}
	c, faults := config.Salvage(path, config.Default())
	return cmp.Or(faults, box.Silence(c))
}
