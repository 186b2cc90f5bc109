//go:build guest

package guest

import (
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"
)

// The kernel's tracer records every write to a line, where polling would miss some.
const tracing = "/sys/kernel/tracing"

type lineWrite struct {
	process string
	pin     int
	at      time.Duration
	high    bool
}

func traceWrites(t *testing.T) {
	t.Helper()
	run(t, "systemctl", "start", "sys-kernel-tracing.mount")
	write(t, tracing+"/options/record-tgid", "1")
	write(t, tracing+"/events/gpio/gpio_value/enable", "1")
}

func forgetWrites(t *testing.T) {
	t.Helper()
	write(t, tracing+"/trace", "")
}

func (p *pi) writes(t *testing.T) []lineWrite {
	t.Helper()
	// souschef-212 (    208) [000] ..... 31.204511: gpio_value: 530 set 1
	event := regexp.MustCompile(`\( *(\d+)\).* ([\d.]+): gpio_value: (\d+) set ([01])`)
	var writes []lineWrite
	for _, match := range event.FindAllStringSubmatch(read(t, tracing+"/trace"), -1) {
		at, err := time.ParseDuration(match[2] + "s")
		check(t, err)
		line, err := strconv.Atoi(match[3])
		check(t, err)
		writes = append(writes, lineWrite{process: match[1], pin: line - p.base, at: at, high: match[4] == "1"})
	}
	return writes
}

func (p *pi) buzzerWrites(t *testing.T) []lineWrite {
	t.Helper()
	return slices.DeleteFunc(p.writes(t), func(w lineWrite) bool { return w.pin != buzzerPin })
}

// tones returns the length of each tone that has ended.
func tones(writes []lineWrite) []time.Duration {
	var lengths []time.Duration
	var began lineWrite
	for _, w := range writes {
		if w.high == began.high {
			continue
		}
		if began.high {
			lengths = append(lengths, w.at-began.at)
		}
		began = w
	}
	return lengths
}
