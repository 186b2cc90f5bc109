package board

import (
	"periph.io/x/conn/v3/i2c"
	"periph.io/x/host/v3/sysfs"
)

// openPeriphBus bypasses periph's registry, which lists the buses only once and so
// misses one that appears later.
func openPeriphBus(number int) (i2c.BusCloser, error) {
	bus, err := sysfs.NewI2C(number)
	if err != nil {
		return nil, err
	}
	return bus, nil
}
