//go:build linux

package benchmarks

import (
	"fmt"
	"os"
)

// cpuTicks shows whether a virtual machine had its cores to itself. If not, the times measure the
// host's load as much as the box.
type cpuTicks struct{ worked, stolen float64 }

func readCPUTicks() cpuTicks {
	stat, err := os.ReadFile("/proc/stat")
	if err != nil {
		panic(err)
	}
	var name string
	var user, nice, system, idle, ioWait, irq, softIRQ, steal float64
	if _, err := fmt.Sscan(string(stat), &name, &user, &nice, &system, &idle, &ioWait, &irq, &softIRQ, &steal); err != nil {
		panic(err)
	}
	return cpuTicks{worked: user + nice + system + irq + softIRQ, stolen: steal}
}

// stolenSince returns the percentage of CPU time that the host withheld.
func (now cpuTicks) stolenSince(before cpuTicks) float64 {
	stolen := now.stolen - before.stolen
	return 100 * stolen / (stolen + now.worked - before.worked)
}
