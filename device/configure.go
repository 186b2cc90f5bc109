package device

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"souschef/device/box"
	"souschef/device/checkup"
	"souschef/device/config"
	"souschef/device/games"
	"souschef/game"
)

// configure comes before the lock and the hardware, so that a refusal has nothing to give back.
func (d *daemon) configure() (err error) {
	options, path := d.options, findConfig(d.options.Config)
	if d.config = config.Default(); options.Defaults != "" {
		if d.config, err = config.Load(options.Defaults); err != nil {
			return err
		}
	}
	d.spareListen, d.emulated = d.config.Listen, options.Sim || path == ""
	if path != "" {
		if d.config, err = config.Salvage(path, d.config); err != nil && !options.KeepGoing {
			return err
		}
		d.noteFaults(path, err)
	}
	d.config.Data, d.config.Listen = cmp.Or(options.Data, d.config.Data), cmp.Or(options.Listen, d.config.Listen)
	if d.dir, err = d.config.DataDir(); err != nil {
		return err
	}
	return d.fitSwitches(path)
}

func (d *daemon) fitSwitches(configPath string) (err error) {
	switches := &d.config.Switches
	switch {
	case d.options.Switches && !d.emulated:
		return fmt.Errorf("--switches is for an emulated box: add --sim, or list real switches under [switches] in %q", configPath)
	case len(switches.Fitted) > 0:
		if err = games.All.CheckSwitches(*switches, configPath, d.storage()); err == nil || !d.options.KeepGoing {
			return err
		}
		d.noteFaults(configPath, err)
		switches.Fitted = slices.DeleteFunc(switches.Fitted, func(s config.Switch) bool {
			return games.All.CheckSwitches(config.Switches{Fitted: []config.Switch{s}}, configPath, d.storage()) != nil
		})
		return nil
	case d.options.Switches:
		switches.Fitted, err = games.All.UsualSwitches(d.storage())
	}
	return err
}

// noteFaults names the file without its folder, which is not where a laptop shows it.
func (d *daemon) noteFaults(configPath string, faults error) {
	if faults == nil {
		return
	}
	for fault := range strings.SplitSeq(faults.Error(), "\n") {
		folder, _ := filepath.Split(configPath)
		d.findings = append(d.findings, checkup.Fault("config-fault", game.Object{"detail": strings.TrimPrefix(fault, folder)}))
	}
}

// report tells the box and the log what was found on the way to starting.
func (d *daemon) report(b *box.Box) {
	boot, err := checkup.ReadBootReport(d.options.BootReport)
	if err != nil {
		d.log.Warn("cannot read the boot report", "error", err)
	}
	findings := slices.Concat(boot, d.findings)
	for _, finding := range findings {
		d.log.Warn("at the start", "what", english.Notice(finding.Notice))
	}
	b.Report(findings...)
	b.Checkup.AtStart = append(b.Checkup.AtStart, checkup.Fine("version", game.Object{"version": Version()}))
}
