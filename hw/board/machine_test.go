package board

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"periph.io/x/conn/v3/i2c"

	"souschef/hw/gpio"
	"souschef/hw/sim"
)

// fakePi is a fake machine, from which a test can remove parts.
type fakePi struct {
	goos   string
	files  fstest.MapFS
	denied []string
	bus    *fakeBus
	header *fakeChip
	chips  map[string]gpioChip
}

func newFakePi(lcdAddress uint16) *fakePi {
	header := &fakeChip{name: "pinctrl-rp1", lines: 28}
	return &fakePi{
		goos:   "linux",
		files:  fstest.MapFS{"dev/i2c-1": {}, "dev/gpiochip0": {}, "dev/gpiochip4": {}},
		bus:    &fakeBus{LCD: sim.NewLCD(sim.LCDOptions{Address: lcdAddress})},
		header: header,
		chips:  map[string]gpioChip{"/dev/gpiochip0": &fakeChip{name: "mcp23017", lines: 16}, "/dev/gpiochip4": header},
	}
}

func (p *fakePi) machine() machine {
	return machine{
		goos: p.goos,
		root: p.files,
		tryOpen: func(path string) error {
			if slices.Contains(p.denied, path) {
				return fs.ErrPermission
			}
			_, err := p.files.Stat(path[1:])
			return err
		},
		openBus: func(int) (i2c.BusCloser, error) {
			p.bus.open = true
			return p.bus, nil
		},
		readChip: func(path string) (gpioChip, error) {
			if slices.Contains(p.denied, path) {
				return nil, fs.ErrPermission
			}
			return p.chips[path], nil
		},
	}
}

type fakeBus struct {
	*sim.LCD
	open bool
}

func (b *fakeBus) Close() error {
	b.open = false
	return nil
}

type fakeChip struct {
	name    string
	lines   int
	holders map[int]string
	refuses map[int]syscall.Errno
	claimed []lineRequest
	levels  uint64
}

func (c *fakeChip) label() string            { return c.name }
func (c *fakeChip) lineCount() int           { return c.lines }
func (c *fakeChip) holder(offset int) string { return c.holders[offset] }

func (c *fakeChip) request(requests []lineRequest) (lineSet, error) {
	for _, request := range requests {
		if errno, refused := c.refuses[request.offset]; refused {
			return nil, errno
		}
	}
	c.claimed = requests
	return fakeSet{chip: c}, nil
}

type fakeSet struct {
	gpio.Lines
	chip *fakeChip
}

func (s fakeSet) drive(levels uint64) error {
	s.chip.levels = levels
	return nil
}

func (s fakeSet) Close() error {
	s.chip.claimed = nil
	return nil
}

// expectFault checks that err matches want and no other sentinel error, and that its
// message contains the words. A nil want matches none of them.
func expectFault(t *testing.T, err, want error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatal("no error")
	}
	for _, fault := range []error{ErrNoDevice, ErrNoPermission, ErrOtherDaemon, errors.ErrUnsupported} {
		if got := errors.Is(err, fault); got != errors.Is(want, fault) {
			t.Errorf("errors.Is(%q, %q) = %t", err, fault, got)
		}
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("%q lacks %q", err, word)
		}
	}
}
