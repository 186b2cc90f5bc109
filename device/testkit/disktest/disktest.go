// Package disktest provides an SD card for tests: one that can be full,
// read-only or slow, can fail to sync, and can lose its power at any step.
package disktest

import (
	"errors"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"souschef/device/store/disk"
)

// ErrNoPower is returned by every step after a power cut.
var ErrNoPower = errors.New("the power is cut")

// FS is a [disk.FS] in memory that knows what has been synced. A step is any
// call that changes or syncs something. Faults affect steps, never reads.
type FS struct {
	cache disk.FS // what a running program sees

	mu      sync.Mutex
	names   map[string]*inode // by path, as in the cache
	durable map[string]*inode // by path, as on the SD card

	full, readOnly, syncFails bool
	syncDelay                 time.Duration
	stalled                   chan struct{}
	steps, cutAt              int
	beforeStep                func()
}

// New returns an empty SD card that works.
func New() *FS {
	return &FS{cache: disk.Memory(), names: map[string]*inode{}, durable: map[string]*inode{}}
}

// SetFull makes every write stop halfway with ENOSPC.
func (f *FS) SetFull(on bool) { f.locked(func() { f.full = on }) }

// SetReadOnly makes every step fail.
func (f *FS) SetReadOnly(on bool) { f.locked(func() { f.readOnly = on }) }

// SetSyncFails makes syncing a file fail as it does on Linux: the data can
// still be read, but no later sync will bring it to the SD card.
func (f *FS) SetSyncFails(on bool) { f.locked(func() { f.syncFails = on }) }

// SetSyncDelay makes every sync sleep for d.
func (f *FS) SetSyncDelay(d time.Duration) { f.locked(func() { f.syncDelay = d }) }

// Stall blocks every step until release is called.
func (f *FS) Stall() (release func()) {
	stalled := make(chan struct{})
	f.locked(func() { f.stalled = stalled })
	return sync.OnceFunc(func() { close(stalled) })
}

// CutPowerAfter lets n more steps through, and fails all that follow.
func (f *FS) CutPowerAfter(n int) { f.locked(func() { f.cutAt = f.steps + n + 1 }) }

// Steps counts the steps tried so far.
func (f *FS) Steps() (n int) {
	f.locked(func() { n = f.steps })
	return n
}

// Put durably stores a file, with its directories.
func (f *FS) Put(tb testing.TB, path, text string) {
	tb.Helper()
	if err := disk.MakeDir(f, filepath.Dir(path)); err != nil {
		tb.Fatal(err)
	}
	if err := disk.Replace(f, path, strings.NewReader(text)); err != nil {
		tb.Fatal(err)
	}
}

// Text returns the contents of a file.
func (f *FS) Text(tb testing.TB, path string) string {
	tb.Helper()
	file, err := f.Open(path)
	if err != nil {
		tb.Fatal(err)
	}
	data, err := io.ReadAll(file)
	if err := errors.Join(err, file.Close()); err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func (f *FS) locked(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

// step does one step, unless a fault stops it.
func (f *FS) step(do func() error) error {
	var stalled chan struct{}
	f.locked(func() { stalled = f.stalled })
	if stalled != nil {
		<-stalled
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	if f.beforeStep != nil {
		f.beforeStep()
	}
	f.steps++
	switch {
	case f.cutAt > 0 && f.steps >= f.cutAt:
		return ErrNoPower
	case f.readOnly:
		return syscall.EROFS
	}
	return do()
}

func (f *FS) syncStep(do func() error) error {
	var delay time.Duration
	f.locked(func() { delay = f.syncDelay })
	time.Sleep(delay)
	return f.step(do)
}
