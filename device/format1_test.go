package device_test

import (
	"context"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/device/internal/box"
	"souschef/device/internal/config"
	"souschef/device/internal/disk/disktest"
	"souschef/device/internal/journal"
	"souschef/device/internal/settings"
	"souschef/game"
	"souschef/game/rush"
)

// withFormat1 runs a box on a copy of testdata/format1, less any files named.
// A real daemon wrote that directory and was killed in mid-round. Every later
// release must open it, so it is never to be written afresh.
func withFormat1(t *testing.T, test func(*testing.T, *box.Emulated), without ...string) {
	t.Helper()
	const dir = "data"
	sample, card := os.DirFS("testdata/format1"), disktest.New()
	err := fs.WalkDir(sample, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains(without, name) {
			return err
		}
		content, err := fs.ReadFile(sample, name)
		card.Put(t, filepath.Join(dir, name), string(content))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		var warnings strings.Builder
		log := slog.New(slog.NewTextHandler(&warnings, &slog.HandlerOptions{Level: slog.LevelWarn}))
		b, err := box.Emulate(config.Default(), box.Storage{FS: card, Dir: dir}, log)
		if err != nil {
			t.Fatal(err)
		}
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error, 1)
		go func() { stopped <- b.Run(ctx) }()
		defer func() {
			stop()
			if err := <-stopped; err != nil || warnings.Len() > 0 {
				t.Errorf("Run() = %v, with the warnings %q", err, &warnings)
			}
		}()
		if resumed := b.Table.Resumed(); resumed.Outcome != journal.Intact {
			t.Fatalf("the game is not intact: %+v", resumed)
		}
		test(t, b)
	})
}

func TestFormat1UnfinishedGameResumes(t *testing.T) {
	withFormat1(t, func(t *testing.T, b *box.Emulated) {
		s := b.Table.Snapshot()
		v := s.View.(rush.View)
		got := []any{v.Players, v.Phase, v.Round, s.Clock.Elapsed.Truncate(time.Second), v.Coins, v.Prestige, v.BonusCards, v.Unpaid, v.WageBill, v.Broken}
		want := []any{[]string{"Zoë", "寿司"}, rush.Paused, 2, 3 * time.Second, 4, 2, 1, []string{"2b"}, 16, []string{"oven-1"}}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("the game (-want +got):\n%s", diff)
		}
		if s.Undo == nil || s.Undo.What.Code != "draw" || s.Redo == nil || s.Redo.What.Code != "buy" {
			t.Errorf("undo is %v and redo is %v, want draw and buy", s.Undo, s.Redo)
		}
	})
}

func TestFormat1FinishedGameIsStillWon(t *testing.T) {
	withFormat1(t, func(t *testing.T, b *box.Emulated) {
		result, _ := b.Table.Snapshot().State.Result()
		if diff := cmp.Diff([]int{1, 2, 3}, result.Winners); diff != "" {
			t.Errorf("winners (-want +got):\n%s", diff)
		}
	}, "games/000002.jsonl")
}

func TestFormat1SettingsAndPresetsAreRemembered(t *testing.T) {
	withFormat1(t, func(t *testing.T, b *box.Emulated) {
		if b.Settings.On(settings.Clicks) {
			t.Error("key clicks are on again")
		}
		setup := b.Settings.Complete(rush.Rules{}, game.Object{"players": game.List("A", "B", "C"), "difficulty": "easy"})
		if diff := cmp.Diff(game.Object{"orders": 3, "coins": 2, "prestige": 2}, setup.Group("goal")); diff != "" {
			t.Errorf("the easy objective for three (-want +got):\n%s", diff)
		}
	})
}
