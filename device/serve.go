package device

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"souschef/device/internal/box"
	"souschef/device/internal/config"
	"souschef/device/internal/emulator"
	"souschef/device/internal/emulator/console"
	"souschef/device/internal/games"
	"souschef/device/internal/store/disk"
	"souschef/device/internal/web"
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
}

// Serve runs the daemon until ctx ends. An emulated box is shown in the
// process's terminal, if it has one. The log goes to standard error.
func Serve(ctx context.Context, options ServeOptions) error {
	c, path, err := loadConfig(options.Config)
	if err != nil {
		return err
	}
	c.Data, c.Listen = cmp.Or(options.Data, c.Data), cmp.Or(options.Listen, c.Listen)
	d := daemon{config: c, emulated: options.Sim || path == "", mustListen: options.Listen != "", poweroffFile: options.PoweroffFile}
	if d.dir, err = c.DataDir(); err != nil {
		return err
	}

	if err := d.fitSwitches(path, options.Switches); err != nil {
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
	config   config.Config
	dir      string
	emulated bool
	// mustListen makes it an error if the address cannot be had. Otherwise the
	// box plays on without a network.
	mustListen   bool
	poweroffFile string
	log          *slog.Logger
	// terminal is nil unless the box is shown in one.
	terminal *console.Log
}

// fitSwitches comes before the lock and the hardware, so that a refusal has
// nothing to give back.
func (d *daemon) fitSwitches(configPath string, usual bool) (err error) {
	switch {
	case usual && !d.emulated:
		return fmt.Errorf("--switches is for an emulated box: add --sim, or list real switches under [switches] in %q", configPath)
	case len(d.config.Switches.Fitted) > 0:
		return games.All.CheckSwitches(d.config.Switches, configPath, d.storage())
	case usual:
		d.config.Switches.Fitted, err = games.All.UsualSwitches(d.storage())
	}
	return err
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

	collectSooner()
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	group, ctx := errgroup.WithContext(ctx)
	if d.poweroffFile != "" {
		b.OfferSwitchOff(requestPoweroff(d.poweroffFile))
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
	hardware, err := box.OpenHardware(d.config, games.All.Font(), d.log)
	if err != nil {
		return nil, nil, err
	}
	return box.New(games.All, hardware, d.storage(), d.log), nil, nil
}

// listen gives nil if the box is to go without a network.
func (d *daemon) listen(ctx context.Context) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", d.config.Listen)
	if err != nil && d.mustListen {
		return nil, fmt.Errorf("cannot serve on %q: %w", d.config.Listen, err)
	}
	if err != nil {
		d.log.Warn("playing without a network; try --listen with another port", "error", err)
	}
	return listener, nil
}
