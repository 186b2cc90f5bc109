package board

import (
	"periph.io/x/conn/v3/driver/driverreg"
	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/i2c"
	"periph.io/x/host/v3/gpioioctl"
	"periph.io/x/host/v3/sysfs"
)

// openPeriphBus goes round periph's registry, which lists the buses only once
// and so misses one that comes late.
func openPeriphBus(number int) (i2c.BusCloser, error) {
	bus, err := sysfs.NewI2C(number)
	if err != nil {
		return nil, err
	}
	return bus, nil
}

// loadPeriphChips may find none and still succeed.
func loadPeriphChips() ([]gpioChip, error) {
	if _, err := driverreg.Init(); err != nil {
		return nil, err
	}
	var chips []gpioChip
	for _, chip := range gpioioctl.Chips {
		chips = append(chips, periphChip{chip})
	}
	return chips, nil
}

type periphChip struct {
	chip *gpioioctl.GPIOChip
}

func (c periphChip) label() string { return c.chip.Label() }

func (c periphChip) lines() []lineInfo {
	var lines []lineInfo
	for _, line := range c.chip.Lines() {
		lines = append(lines, lineInfo{name: line.Name(), holder: line.Consumer()})
	}
	return lines
}

func (c periphChip) request(requests []lineRequest) (lineSet, error) {
	set, err := c.chip.LineSetFromConfig(lineSetConfig(c.lines(), requests))
	if err != nil {
		return nil, err
	}
	return set, nil
}

// lineSetConfig groups the lines by how they differ from a pulled-up input,
// because a request has room for only ten exceptions.
func lineSetConfig(lines []lineInfo, requests []lineRequest) *gpioioctl.LineSetConfig {
	config := &gpioioctl.LineSetConfig{
		DefaultDirection: gpioioctl.LineInput,
		DefaultEdge:      gpio.BothEdges,
		DefaultPull:      gpio.PullUp,
	}
	outputs := &gpioioctl.LineConfigOverride{Direction: gpioioctl.LineOutput}
	pulledDown := &gpioioctl.LineConfigOverride{Direction: gpioioctl.LineInput, Edge: gpio.BothEdges, Pull: gpio.PullDown}
	for _, request := range requests {
		name := lines[request.offset].name
		config.Lines = append(config.Lines, name)
		switch {
		case request.output:
			outputs.Lines = append(outputs.Lines, name)
		case request.pull == gpio.PullDown:
			pulledDown.Lines = append(pulledDown.Lines, name)
		}
	}
	for _, override := range []*gpioioctl.LineConfigOverride{outputs, pulledDown} {
		if len(override.Lines) > 0 {
			config.Overrides = append(config.Overrides, override)
		}
	}
	return config
}
