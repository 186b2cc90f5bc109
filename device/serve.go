package device

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"souschef/device/box"
	"souschef/device/checkup"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/emulator/console"
	"souschef/device/games"
	"souschef/device/store/disk"
	"souschef/device/web"
)

// ServeOptions override the config file. The zero value overrides nothing.
type ServeOptions struct {
	// Config is the path of the config file, in place of the usual places.
	Config string
	// Data is the directory for games and settings.
	Data string
	// Listen is the host and port to serve on.
	Listen string
	// Sim asks for the emulated box, which is also what runs with no config file.
	Sim bool
	// Switches fits an emulated box with a switch under each usual space, unless
	// the config file maps some.
	Switches bool
	// PoweroffFile puts "Switch off" in the menu, which makes that file.
	PoweroffFile string
	// KeepGoing has the box start on what it can, and say what is wrong, in spite of a
	// wrong config file or keys that cannot be opened.
	KeepGoing bool
	// Defaults is a config file that gives what Config leaves out or gets wrong.
	Defaults string
	// BootReport is a file that tells what the system did at boot. It may be missing.
	BootReport string
}

// Serve runs the daemon until ctx ends. An emulated box is shown in the
// process's terminal, if it has one. The log goes to standard error.
func Serve(ctx context.Context, options ServeOptions) error {
	d := daemon{options: options}
	if err := d.configure(); err != nil {
		return err
	}

	var logTo io.Writer = os.Stderr
	if d.emulated && console.IsTerminal(os.Stdin, os.Stdout) {
		d.terminal = console.NewLog()
		logTo = d.terminal
	}
	d.log = slog.New(slog.NewTextHandler(logTo, nil))

	unlock, err := disk.Lock(d.dir, d.log)
	if err != nil {
		return err
	}
	defer unlock()
	return d.run(ctx)
}

type daemon struct {
	options  ServeOptions
	config   config.Config
	dir      string
	emulated bool
	// spareListen is the address of the defaults.
	spareListen string
	// findings are what the owner is told once the box runs.
	findings []checkup.Finding
	log      *slog.Logger
	// terminal is nil unless the box is shown in one.
	terminal *console.Log
}

func (d *daemon) storage() box.Storage { return box.Storage{FS: disk.OS, Dir: d.dir} }

func (d *daemon) run(ctx context.Context) error {
	listener, err := d.listen(ctx)
	if err != nil {
		return err
	}
	limitMemory()
	b, emulated, err := d.build()
	if err != nil {
		if listener != nil {
			err = errors.Join(err, listener.Close())
		}
		return err
	}

	d.manageWiFi(b, listener)
	d.report(b)
	collectSooner()
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	group, ctx := errgroup.WithContext(ctx)
	if d.options.PoweroffFile != "" {
		b.OfferSwitchOff(requestPoweroff(d.options.PoweroffFile))
	}
	group.Go(func() error { return b.Run(ctx) })
	go d.reportToSystemd(ctx, b)
	footer := []string{"Data: " + d.dir}
	address := "none"
	if listener != nil {
		server := d.newServer(b, emulated, listening(listener))
		group.Go(func() error { return web.Serve(ctx, server, listener) })
		address = pageAddress(listening(listener))
		footer = append(footer, "Page: "+address)
	}
	if d.terminal != nil {
		group.Go(func() error {
			defer quit()
			return console.Run(ctx, os.Stdin, os.Stdout, emulated, console.Options{KeyLabels: games.All.KeyLabels(), Footer: footer, Log: d.terminal})
		})
	} else {
		d.log.Info("ready", "version", Version(), "emulated", d.emulated, "data", d.dir, "address", address, "pairing", b.Phones.Required())
		if d.emulated && b.Phones.Required() {
			go logPairingCodes(ctx, b.Phones, d.log)
		}
	}
	return group.Wait()
}

// collectSooner trades a little time for memory. It waits until the game has been
// resumed, which is the one job that makes garbage fast.
func collectSooner() {
	const gcPercent = 33
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}

// limitMemory has garbage collected ever sooner as the heap nears what leaves the
// daemon, with the program's own pages, under 96 MiB.
func limitMemory() {
	const limit = 72 << 20
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(limit)
	}
}

func (d *daemon) build() (*box.Box, *emulator.Box, error) {
	if d.emulated {
		emulated, err := emulator.New(games.All, d.config, d.storage(), d.log)
		if err != nil {
			return nil, nil, err
		}
		return emulated.Box, emulated, nil
	}
	hardware, err := box.OpenHardware(d.config, games.All.Font(), d.options.KeepGoing, d.log)
	if err != nil {
		return nil, nil, err
	}
	return box.New(games.All, hardware, d.storage(), d.log), nil, nil
}

// listen gives nil if the box is to go without a network. Only an address from
// the options must be had.
func (d *daemon) listen(ctx context.Context) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", d.config.Listen)
	switch {
	case err == nil:
	case d.options.Listen != "":
		return nil, fmt.Errorf("cannot serve on %q: %w", d.config.Listen, err)
	case d.options.KeepGoing && d.config.Listen != d.spareListen:
		d.config.Listen = d.spareListen
		d.noteFaults("", fmt.Errorf("listen: %w", err))
		return d.listen(ctx)
	default:
		d.log.Warn("playing without a network; try --listen with another port", "error", err)
	}
	return listener, nil
}
