package box_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	periph "periph.io/x/conn/v3/gpio"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/games"
	"souschef/device/store/disk"
	"souschef/device/table"
	"souschef/game"
	"souschef/game/rush"
	"souschef/hw"
	"souschef/hw/gpio"
	"souschef/hw/keypad/keypadtest"
	"souschef/hw/sim"
)

// flakyChip is an emulated GPIO chip that can fail. Its contacts keep their state between claims.
type flakyChip struct {
	// missing makes each claim fail, dead each read, and noEdges each wait for an edge.
	missing, dead, noEdges atomic.Bool
	// glitch fails the next read only.
	glitch atomic.Bool

	mu       sync.Mutex
	closed   []int
	contacts *sim.Contacts // nil unless claimed
}

func (c *flakyChip) claim(inputs []gpio.Input) (gpio.Lines, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.missing.Load():
		return nil, errors.New("no such chip")
	case c.contacts != nil:
		return nil, syscall.EBUSY
	}
	c.contacts = sim.NewContacts(inputs, sim.ContactOptions{Closed: c.closed})
	return flakyLines{c.contacts, c}, nil
}

func (c *flakyChip) set(line int, closed bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed = slices.DeleteFunc(c.closed, func(l int) bool { return l == line }); closed {
		c.closed = append(c.closed, line)
	}
	switch {
	case c.contacts == nil:
		return nil
	case closed:
		return c.contacts.Press(line)
	}
	return c.contacts.Release(line)
}

type flakyLines struct {
	*sim.Contacts
	chip *flakyChip
}

func (l flakyLines) Levels() (uint64, error) {
	if l.chip.dead.Load() || l.chip.glitch.Swap(false) {
		return 0, syscall.EIO
	}
	return l.Contacts.Levels()
}

func (l flakyLines) NextEdge(deadline time.Time) (gpio.Edge, error) {
	if l.chip.noEdges.Load() {
		return gpio.Edge{}, syscall.ENODEV
	}
	return l.Contacts.NextEdge(deadline)
}

func (l flakyLines) Close() error {
	l.chip.mu.Lock()
	defer l.chip.mu.Unlock()
	l.chip.contacts = nil
	return l.Contacts.Close()
}

// flakyPin is an emulated buzzer's pin that can fail.
type flakyPin struct {
	*sim.Buzzer
	dead  atomic.Bool
	tones atomic.Int32
}

func (p *flakyPin) Out(level periph.Level) error {
	if p.dead.Load() {
		return syscall.EIO
	}
	if level == periph.High {
		p.tones.Add(1)
	}
	return p.Buzzer.Out(level)
}

// transcript collects text from several goroutines.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *transcript) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(text)
}

// take returns what was written since it was last called.
func (s *transcript) take() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.text.Reset()
	return s.text.String()
}

// flakyBox is put together as a real box is, from emulated parts that can fail.
// The ovens' switches are on one expander, the sink's on another, and the
// storeroom's on the header.
type flakyBox struct {
	*box.Box
	t                          *testing.T
	config                     config.Config
	keys, header, ovens, sinks flakyChip
	pin                        flakyPin
	usb                        keypadtest.System
	logged, shown              transcript
}

func newFlakyBox(t *testing.T) *flakyBox {
	b := &flakyBox{t: t, config: config.Default()}
	b.pin.Buzzer = sim.NewBuzzer(sim.BuzzerOptions{})
	b.config.Keys.Pins["a1"] = 5
	b.config.Switches.Fitted = []config.Switch{
		{Space: "oven-1", Chip: "x", Pin: 0},
		{Space: "sink-1", Chip: "y", Pin: 0},
		{Space: "oven-2", Chip: "x", Pin: 1},
		{Space: "store-1", Pin: 4},
		{Space: "oven-3", Chip: "x", Pin: 2},
	}
	return b
}

func (b *flakyBox) chipOf(name string) (chip *flakyChip, line int) {
	for _, s := range b.config.Switches.Fitted {
		if s.Space == name {
			return map[string]*flakyChip{"": &b.header, "x": &b.ovens, "y": &b.sinks}[s.Chip], s.Pin
		}
	}
	return &b.keys, b.config.Keys.Pins[name]
}

func (b *flakyBox) switchOn() {
	lcd := sim.NewLCD(sim.LCDOptions{OnChange: func(frame hw.Frame) {
		rows := strings.Join(strings.Fields(strings.Join(frame.Rows, " | ")), " ")
		_, _ = b.shown.Write([]byte(rows + "\n"))
	}})
	log := slog.New(slog.NewTextHandler(&b.logged, nil))
	claim := func(_ string, inputs []gpio.Input) (gpio.Lines, error) {
		chip, _ := b.chipOf(inputs[0].Name)
		return chip.claim(inputs)
	}
	buzzer := func(config.Buzzer) (hw.Buzzer, error) { return gpio.NewBuzzer(&b.pin, gpio.BuzzerOptions{}) }
	hardware, err := box.OpenHardwareOn(claim, buzzer, lcd, &b.usb, b.config, log)
	b.must(err)
	b.Box = box.New(box.Options{Games: games.All, Hardware: hardware, Storage: box.Storage{FS: disk.Memory(), Dir: "data"}, Log: log})
	ctx, stop := context.WithCancel(b.t.Context())
	stopped := make(chan error)
	go func() { stopped <- b.Run(ctx) }()
	b.t.Cleanup(func() {
		stop()
		b.must(<-stopped)
		for _, chip := range []*flakyChip{&b.keys, &b.header, &b.ovens, &b.sinks} {
			if chip.contacts != nil || b.pin.Sounding() {
				b.t.Error("lines were kept, or the buzzer sounds on")
			}
		}
	})
	b.wait(time.Second)
}

func (b *flakyBox) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (*flakyBox) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (b *flakyBox) set(name string, closed bool) {
	chip, line := b.chipOf(name)
	b.must(chip.set(line, closed))
}

func (b *flakyBox) press(key string) {
	for _, closed := range []bool{true, false} {
		b.set(key, closed)
		b.wait(50 * time.Millisecond)
	}
}

func (b *flakyBox) play(move string) {
	_, err := b.Table.Submit(table.Request{Move: game.Move(move)})
	b.must(err)
	synctest.Wait()
}

func (b *flakyBox) startRound() {
	setup, err := game.Parse([]byte(`{"game":"rush","players":["A","B","C","D"]}`), game.BadMove)
	b.must(err)
	_, err = b.Table.Begin(setup)
	b.must(err)
	synctest.Wait()
	b.play("start")
}

func (b *flakyBox) kitchen() rush.View {
	view, _ := b.Table.Snapshot().View.(rush.View)
	return view
}

// wantShown checks that the LCD has shown two rows together since the last check.
func (b *flakyBox) wantShown(top, bottom string) {
	b.t.Helper()
	shown := b.shown.take()
	for frame := range strings.Lines(shown) {
		if strings.HasPrefix(frame, top) && strings.Contains(frame, "| "+bottom) {
			return
		}
	}
	b.t.Errorf("the LCD never had %q over %q:\n%s", top, bottom, shown)
}

// wantLogged checks the lines logged since the last check. Each must contain the corresponding
// part.
func (b *flakyBox) wantLogged(parts ...string) {
	b.t.Helper()
	lines := slices.Collect(strings.Lines(b.logged.take()))
	if !slices.EqualFunc(lines, parts, strings.Contains) {
		b.t.Errorf("logged %q, want lines with %q", lines, parts)
	}
}

func (b *flakyBox) wantGlasses(actions int, spaces ...string) {
	b.t.Helper()
	v := b.kitchen()
	var taken []string
	for space := range v.Placed {
		taken = append(taken, space)
	}
	if slices.Sort(taken); !slices.Equal(taken, spaces) || v.Actions != actions || v.Fouls != 0 {
		b.t.Errorf("glasses on %q after %d actions and %d fouls, want %q after %d and none", taken, v.Actions, v.Fouls, spaces, actions)
	}
}
