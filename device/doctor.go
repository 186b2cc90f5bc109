package device

import (
	"context"
	"io"

	"souschef/device/doctor"
	"souschef/device/games"
)

// DoctorOptions say what [Doctor] examines. The zero value checks the box that
// [Serve] would run, and asks nothing.
type DoctorOptions struct {
	// Config is the path of the config file, in place of the usual places.
	Config string
	// Data is the directory for games and settings.
	Data string
	// Sim examines emulated chips in place of the real ones.
	Sim bool
	// Answers, if set, is where the owner answers questions about the LCD and
	// the buzzer. A read of it may still be waiting when Doctor returns.
	Answers io.Reader
}

// Doctor checks the box, and prints each fault and how to fix it. It fails if there
// was any, and leaves the hardware dark and silent.
func Doctor(ctx context.Context, out io.Writer, options DoctorOptions) error {
	return doctor.Run(ctx, out, doctor.Options{
		Games: games.All, Config: findConfig(options.Config), Data: options.Data, Sim: options.Sim, Answers: options.Answers,
	})
}
