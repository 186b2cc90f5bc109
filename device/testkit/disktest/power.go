package disktest

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"souschef/device/store/disk"
)

// A Loss is what a power cut does to the data and names that were not synced.
type Loss string

// The kinds of loss.
const (
	Drop Loss = "drop" // data and names are gone
	Tear Loss = "tear" // names stay, with the first half of the data
	Hole Loss = "hole" // names stay, and the first half of the data is zeros
	Keep Loss = "keep" // all stays, as when only the process is killed
)

// Losses returns every kind of loss.
func Losses() []Loss { return []Loss{Drop, Tear, Hole, Keep} }

// Reboot cuts the power, if it is still on, and returns a working SD card with
// what survived. It may be called once for each kind of loss.
func (f *FS) Reboot(tb testing.TB, loss Loss) *FS {
	tb.Helper()
	f.CutPowerAfter(0)
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.afterPowerCut(tb, loss)
}

// BeforeEachStep calls check before each step, once for each kind of loss, with the SD card
// that a power cut at that moment would leave. The step then goes ahead, so one run tests a cut
// at every step. check must not use f.
func (f *FS) BeforeEachStep(tb testing.TB, check func(loss Loss, survived *FS)) {
	f.locked(func() {
		f.beforeStep = func() {
			for _, loss := range Losses() {
				check(loss, f.afterPowerCut(tb, loss))
			}
		}
	})
}

// Files returns the contents of every file, by its path.
func (f *FS) Files() map[string]string {
	files := map[string]string{}
	f.locked(func() {
		for path, node := range f.names {
			if !node.isDir {
				files[path] = string(node.contentAfter(Keep))
			}
		}
	})
	return files
}

// afterPowerCut returns a new SD card with what a power cut would leave of f.
func (f *FS) afterPowerCut(tb testing.TB, loss Loss) *FS {
	names := f.names
	if loss == Drop {
		names = f.durable
	}
	after := New()
	// Sorting puts a directory before what is in it.
	for _, path := range slices.Sorted(maps.Keys(names)) {
		// What was in a lost directory is lost with it.
		if err := after.restore(path, names[path], loss); err != nil && !disk.IsMissing(err) {
			tb.Error(err)
		}
	}
	after.durable, after.steps = maps.Clone(after.names), 0
	return after
}

func (f *FS) restore(path string, node *inode, loss Loss) error {
	if node.isDir {
		return f.Mkdir(path)
	}
	created, err := f.Create(path)
	if err != nil {
		return err
	}
	return disk.Write(created, bytes.NewReader(node.contentAfter(loss)))
}

// An inode is a file or directory, whatever its name. Its next sync would
// leave synced[:kept], and then unsynced, on the SD card.
type inode struct {
	isDir    bool
	synced   []byte
	kept     int
	unsynced []byte
}

func (n *inode) truncate(size int) {
	n.kept = min(n.kept, size)
	n.unsynced = n.unsynced[:min(len(n.unsynced), size-n.kept)]
}

func (n *inode) sync() {
	n.synced = append(n.synced[:n.kept], n.unsynced...)
	n.kept, n.unsynced = len(n.synced), nil
}

// contentAfter returns the contents that a power cut leaves.
func (n *inode) contentAfter(loss Loss) []byte {
	half := len(n.unsynced) / 2
	tail := slices.Clone(n.unsynced)
	switch loss {
	case Drop:
		return n.synced
	case Tear:
		tail = tail[:half]
	case Hole:
		clear(tail[:half])
	case Keep:
	}
	return slices.Concat(n.synced[:n.kept], tail)
}
