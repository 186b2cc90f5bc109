package acceptance

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/games"
	"souschef/device/store/disk"
	"souschef/hw"
)

func TestCheckingSwitchesLeavesDamagedSettingsAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "presets.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	switches := config.Switches{Fitted: []config.Switch{{Space: "oven-1", FileLine: 2}, {Space: "attic-1", FileLine: 3}}}
	err := games.All.CheckSwitches(switches, "box.toml", box.Storage{FS: disk.OS, Dir: dir})
	if err == nil || !strings.HasPrefix(err.Error(), "box.toml:3: switches.attic-1: ") || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want one fault, on line 3", err)
	}
	if files, err := os.ReadDir(dir); err != nil || len(files) != 1 {
		t.Errorf("the directory now has %v, %v", files, err)
	}
}

func TestAnEmulatedBoxCanStartWithSwitchesClosed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		c := config.Default()
		c.Switches.Fitted = []config.Switch{{Space: "oven-1"}, {Space: "oven-2"}}
		emulated, err := emulator.New(emulator.Options{Config: c, ClosedAtStart: []string{"oven-2"}, Box: box.Options{
			Games: games.All, Storage: box.Storage{FS: disk.Memory(), Dir: "data"}, Log: slog.New(slog.DiscardHandler),
		}})
		if err != nil {
			t.Fatal(err)
		}
		go func() {
			if err := emulated.Run(t.Context()); err != nil {
				t.Error(err)
			}
		}()
		want := []hw.SwitchState{{Name: "oven-1"}, {Name: "oven-2", Closed: true}}
		for _, closed := range []bool{true, false, false, true} {
			if got := emulated.Switches(); !slices.Equal(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
			if err := emulated.SetSwitch(t.Context(), "oven-2", closed); err != nil {
				t.Fatal(err)
			}
			want[1].Closed = closed
		}
		if emulated.SetSwitch(t.Context(), "ok", true) == nil {
			t.Error("a key was set like a switch")
		}
	})
}
