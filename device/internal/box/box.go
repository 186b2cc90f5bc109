// Package box puts the parts together: storage, the table, the panel and the
// sound, on real hardware or on emulated chips. It lists the games that can be
// played, and gives each its screens and pictures.
package box

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"

	"souschef/device/internal/backup"
	"souschef/device/internal/chronicle"
	"souschef/device/internal/disk"
	"souschef/device/internal/journal"
	"souschef/device/internal/library"
	"souschef/device/internal/pairing"
	"souschef/device/internal/panel"
	"souschef/device/internal/panel/lcd"
	"souschef/device/internal/recipes"
	"souschef/device/internal/roster"
	"souschef/device/internal/scorebook"
	"souschef/device/internal/settings"
	"souschef/device/internal/sound"
	"souschef/device/internal/table"
	"souschef/game"
	"souschef/hw"
	"souschef/hw/hd44780"
)

// Hardware is what a box is built from.
type Hardware struct {
	Display hw.Display
	// Buttons gives the events of the keys, and of the switches by their spaces.
	Buttons hw.Buttons
	Buzzer  hw.Buzzer
	// Switches names the spaces that have a switch.
	Switches []string
	// GlassKeys is set if any optional key is fitted.
	GlassKeys bool
	// ROM is the display's character set.
	ROM hd44780.ROM
}

// Halt leaves the hardware dark and silent.
func (h Hardware) Halt() error {
	return errors.Join(h.Buzzer.Halt(), h.Buttons.Halt(), h.Display.Halt())
}

// Storage is where a box keeps its data.
type Storage struct {
	FS  disk.FS
	Dir string
}

// Box is a whole souschef, apart from the network.
type Box struct {
	Table     *table.Table
	Settings  *settings.Settings
	Recipes   *recipes.Book
	Roster    *roster.Roster
	Scorebook *scorebook.Book
	Shelf     *chronicle.Shelf
	Phones    *pairing.Phones
	Backups   *backup.Keeper

	log      *slog.Logger
	hardware Hardware
	journal  *journal.Store
	library  *library.Library
	painter  *lcd.Painter
	player   *sound.Player
	panel    *panel.Panel
	// emulator is nil on real hardware.
	emulator *Emulated
}

// New gives a box with its latest game resumed. It must then be run, since that
// is what gives the hardware and the storage back.
func New(hardware Hardware, storage Storage, log *slog.Logger) *Box {
	b := &Box{
		log:      log,
		hardware: hardware,
		journal:  journal.Open(storage.FS, storage.Dir, log),
		library:  library.Open(storage.FS, storage.Dir, log),
		Recipes:  recipes.Open(storage.FS, storage.Dir, log),
		painter:  lcd.NewPainter(hardware.Display, log),
	}
	b.Settings, b.Phones = settings.Load(b.library), pairing.Load(b.library)
	b.Roster = roster.Load(b.library)
	b.player = sound.NewPlayer(hardware.Buzzer, b.Settings, log)
	b.Table = table.New(table.Parts{Games: Games, Journal: b.journal, Stores: []table.Store{b.library, b.Recipes}, Signal: b.player.Signal, Began: b.meet})
	b.Scorebook = scorebook.Open(scorebook.Parts{FS: storage.FS, Dir: storage.Dir, Roster: b.Roster, Table: b.Table, Journal: b.journal, Log: log})
	b.Shelf = &chronicle.Shelf{Book: b.Scorebook, Roster: b.Roster}
	b.Backups = &backup.Keeper{
		FS: storage.FS, Dir: storage.Dir, Journal: b.journal, Table: b.Table, Changing: b.Scorebook.Changing(),
		Documents: backup.Documents{Library: b.library, Settings: b.Settings, Roster: b.Roster, Recipes: b.Recipes},
	}
	if err := b.Backups.Sweep(); err != nil {
		log.Warn("cannot remove what a restore left behind", "error", err)
	}
	b.panel = panel.New(panel.Parts{
		Table: b.Table, Settings: b.Settings, Shelf: b.Shelf, Phones: b.Phones, Painter: b.painter, Signal: b.player.Signal,
		Games: screens(b.Recipes), Warnings: b.warnings(),
		Switches: hardware.Switches, GlassKeys: hardware.GlassKeys, Katakana: hardware.ROM == hd44780.A00, Log: log,
	})
	return b
}

// Run plays until ctx ends, or until the keys fail.
func (b *Box) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	resumed := b.Table.Snapshot()
	var workers sync.WaitGroup
	workers.Go(func() { b.Table.Run(ctx) })
	workers.Go(func() { b.keepScore(ctx, resumed) })
	workers.Go(func() { b.painter.Run(ctx) })
	workers.Go(func() { b.player.Run(ctx) })
	b.panel.Run(ctx, b.hardware.Buttons.Events())
	stop()
	workers.Wait()
	err := errors.Join(b.journal.Close(), b.library.Close(), b.Recipes.Close())
	if b.panel.SwitchingOff() {
		// The LCD holds its last words, on when to pull the plug, with no help.
		return errors.Join(err, b.hardware.Buzzer.Halt(), b.hardware.Buttons.Halt())
	}
	return errors.Join(err, b.hardware.Halt())
}

// OfferSwitchOff puts an item in the menu that calls switchOff. It must come before Run.
func (b *Box) OfferSwitchOff(switchOff func() error) { b.panel.OfferSwitchOff(switchOff) }

// Ping waits for the table and the panel to answer, and reports whether both
// still run. A stalled SD card delays neither.
func (b *Box) Ping() bool { return b.Table.Ping() && b.panel.Ping() }

// settle waits until all that has been done so far is on the display and the disk.
func (b *Box) settle(ctx context.Context) error {
	if err := b.panel.Flush(ctx); err != nil {
		return err
	}
	b.journal.Flushed().Wait(ctx)
	b.library.Flushed().Wait(ctx)
	b.Recipes.Flushed().Wait(ctx)
	return b.painter.Flush(ctx)
}

var journalWarnings = map[journal.Outcome]string{
	journal.Damaged:    "game-damaged",
	journal.Newer:      "game-newer",
	journal.Refused:    "game-refused",
	journal.Unreadable: "game-unreadable",
}

// warnings tell what was wrong with the stored data.
func (b *Box) warnings() []game.Notice {
	var warnings []game.Notice
	resumed := b.Table.Resumed()
	if code, wrong := journalWarnings[resumed.Outcome]; wrong {
		warnings = append(warnings, game.Notice{Code: code, Args: game.Object{"line": resumed.Line}})
	}
	for _, problem := range append(b.library.Problems(), b.Recipes.Problems()...) {
		warnings = append(warnings, game.Notice{Code: "document-lost", Args: game.Object{"name": filepath.Base(problem.Path)}})
	}
	return warnings
}
