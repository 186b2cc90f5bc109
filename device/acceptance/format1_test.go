package acceptance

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

	"souschef/device/box"
	"souschef/device/config"
	"souschef/device/emulator"
	"souschef/device/games"
	"souschef/device/games/alacarte/recipes"
	"souschef/device/store/journal"
	"souschef/device/store/settings"
	"souschef/device/table"
	"souschef/device/testkit/disktest"
	"souschef/game"
	"souschef/game/alacarte"
	"souschef/game/rush"
)

// The box itself wrote these data directories. Every later release must open them, so never
// regenerate them.
const (
	// killedInMidRound has two games of Kitchen Rush, settings and presets.
	killedInMidRound = "testdata/format1"
	// resumedMeal has two games of A la carte, recipes, a roster and a paired phone.
	resumedMeal = "testdata/format1-alacarte"
)

// withFormat1 runs a box on a copy of a sample, leaving out the files named in without.
func withFormat1(t *testing.T, sampleDir string, test func(*testing.T, *emulator.Box), without ...string) {
	t.Helper()
	const dir = "data"
	sample, card := os.DirFS(sampleDir), disktest.New()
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
		b, err := emulator.New(emulator.Options{Config: config.Default(), Box: box.Options{
			Games: games.All, Storage: box.Storage{FS: card, Dir: dir}, Log: log,
		}})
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
		if resumed := b.Table.Resumed(); resumed.Status != journal.Intact {
			t.Fatalf("the game is not intact: %+v", resumed)
		}
		test(t, b)
	})
}

func TestFormat1UnfinishedGameResumes(t *testing.T) {
	t.Parallel()
	withFormat1(t, killedInMidRound, func(t *testing.T, b *emulator.Box) {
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
	t.Parallel()
	withFormat1(t, killedInMidRound, func(t *testing.T, b *emulator.Box) {
		result, _ := b.Table.Snapshot().State.Result()
		if diff := cmp.Diff([]int{1, 2, 3}, result.Winners); diff != "" {
			t.Errorf("winners (-want +got):\n%s", diff)
		}
	}, "games/000002.jsonl")
}

func TestFormat1SettingsAndPresetsAreRemembered(t *testing.T) {
	t.Parallel()
	withFormat1(t, killedInMidRound, func(t *testing.T, b *emulator.Box) {
		if b.Settings.On(settings.Clicks) {
			t.Error("key clicks are on again")
		}
		setup := b.Settings.Complete(rush.Rules{}, game.Object{"players": game.List("A", "B", "C"), "difficulty": "easy"})
		if diff := cmp.Diff(game.Object{"orders": 3, "coins": 2, "prestige": 2}, setup.Group("goal")); diff != "" {
			t.Errorf("the easy objective for three (-want +got):\n%s", diff)
		}
	})
}

func TestFormat1ResumedGameResultRosterAndPhonesAreKept(t *testing.T) {
	t.Parallel()
	withFormat1(t, resumedMeal, func(t *testing.T, b *emulator.Box) {
		games, err := b.History.Games(t.Context())
		if err != nil || len(games) != 2 {
			t.Fatalf("the history has %v, %v", games, err)
		}
		_, done, paired := b.Phones.Authenticate(t.Context(), "HDL43RME5JUVM7F5UTC2YXUNSH")
		if paired {
			done()
		}
		cook, finished := b.Table.Snapshot().View.(alacarte.View).Players[0], games[1]
		got := []any{cook.Dish.Name, cook.Heat, cook.StarSpoilt, finished.Scores, string(finished.Digest.Summary), b.History.Players(finished), len(b.Games["alacarte"].Documents[0].(*recipes.Book).Tiles()), paired}
		want := []any{"Example soup", 1, true, []int{3, 0}, `{"stars":[1,0]}`, []string{"Scarlet", "Blue"}, 1, true}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	})
}

func TestFormat1CorrectedGamesOpen(t *testing.T) {
	t.Parallel()
	withFormat1(t, "testdata/format1-mended", func(t *testing.T, b *emulator.Box) {
		stored, err := b.History.Find(t.Context(), "1")
		if err != nil {
			t.Fatal(err)
		}
		v := b.Table.Snapshot().View.(rush.View)
		got := []any{stored.Players, stored.Winners, stored.Note, stored.Date.Year(), v.Coins, v.Orders}
		if diff := cmp.Diff([]any{[]string{"Red", "Green"}, []int{1, 2}, "A close one", 2026, 11, 1}, got); diff != "" {
			t.Errorf("the games (-want +got):\n%s", diff)
		}
	})
}

func TestAFormat1GameCanBeCorrected(t *testing.T) {
	t.Parallel()
	withFormat1(t, killedInMidRound, func(t *testing.T, b *emulator.Box) {
		opened, err := b.App.Scorebook.Open(t.Context(), "1")
		if err != nil {
			t.Fatal(err)
		}
		harder := opened.Log.Setup().Move.With("goal", game.Object{"orders": 99})
		if err := correct(t.Context(), b.App, opened.ID, table.Amend(0, harder)); err != nil {
			t.Fatal(err)
		}
		if g, err := b.History.Find(t.Context(), "1"); err != nil || !g.Finished || len(g.Winners) > 0 {
			t.Errorf("the game is %+v, %v; want it lost", g, err)
		}
	})
}

func TestAFormat1ObjectiveJoinsItsDeck(t *testing.T) {
	t.Parallel()
	withFormat1(t, killedInMidRound, func(t *testing.T, b *emulator.Box) {
		goal := table.Field(rush.Rules{}.Form(game.Object{"players": game.List("A", "B", "C"), "difficulty": "easy"}), "goal")
		deck := b.App.Setups.Guide(rush.Rules{}, b.Table.Snapshot()).Deck(goal)
		if err := deck.Use(game.Object{"orders": 9}); err != nil {
			t.Fatal(err)
		}
		if cards := deck.Cards(); len(cards) != 2 || cards[0].Name != "9/0/0" || cards[1].Name != "3/2/2" {
			t.Errorf("the deck is %v, want the new card and then the stored one", cards)
		}
	})
}
