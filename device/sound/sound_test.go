package sound_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/device/games"
	"souschef/device/sound"
	"souschef/device/store/disk"
	"souschef/device/store/documents"
	"souschef/device/store/settings"
	"souschef/game"
)

var (
	quiet = slog.New(slog.DiscardHandler)
	tunes = games.All.Tunes()
)

// player is a player with its settings.
type player struct {
	*sound.Player
	settings *settings.Settings
}

// beep is a stretch of sound, as a buzzer with one pitch would make it.
type beep struct{ From, To time.Duration }

// fakeBuzzer is a buzzer that records its beeps.
type fakeBuzzer struct {
	zero  time.Time
	on    bool
	beeps []beep
	fault error
}

func (b *fakeBuzzer) Tone(hertz int) error {
	now := time.Since(b.zero)
	if b.on {
		b.beeps[len(b.beeps)-1].To = now
	} else if hertz != 0 {
		b.beeps = append(b.beeps, beep{From: now})
	}
	b.on = hertz != 0
	return b.fault
}

func (b *fakeBuzzer) Halt() error { return b.Tone(0) }

// record starts a player with its settings on an SD card, runs script, and returns every beep.
func record(t *testing.T, card disk.FS, script func(player, *fakeBuzzer)) []beep {
	t.Helper()
	var buzzer fakeBuzzer
	synctest.Test(t, func(t *testing.T) {
		docs := documents.Open(card, "data", quiet)
		buzzer.zero = time.Now()
		chosen := settings.Load(docs)
		p := player{sound.NewPlayer(&buzzer, tunes, chosen, quiet), chosen}
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		running.Go(func() { p.Run(ctx) })
		script(p, &buzzer)
		time.Sleep(time.Minute)
		stop()
		running.Wait()
		if err := docs.Close(); err != nil {
			t.Error(err)
		}
	})
	if buzzer.on {
		t.Error("the buzzer was left sounding")
	}
	// The scheduler decides whether a tune that is interrupted at once starts at all.
	return slices.DeleteFunc(buzzer.beeps, func(b beep) bool { return b.From == b.To })
}

// sequence returns the sound of cues that are signalled a gap apart.
func sequence(t *testing.T, gap time.Duration, cues ...game.Cue) []beep {
	t.Helper()
	return record(t, disk.Memory(), func(p player, _ *fakeBuzzer) {
		for _, cue := range cues {
			p.Signal(cue)
			time.Sleep(gap)
		}
	})
}

func beepsOf(t *testing.T, cue game.Cue) []beep {
	t.Helper()
	return sequence(t, 0, cue)
}

func delayed(beeps []beep, by time.Duration) []beep {
	var shifted []beep
	for _, b := range beeps {
		shifted = append(shifted, beep{b.From + by, b.To + by})
	}
	return shifted
}

func TestEveryCueHasASound(t *testing.T) {
	for _, cue := range []game.Cue{
		sound.Click, sound.Count, sound.Refused, game.CueGo, game.CueMinute, game.CueLastSand, game.CueLastSecond,
		game.CueBell, game.CueServed, game.CueChore, game.CueWon, game.CueLost,
		game.CueFree, game.CueStar, game.CueSpoilt, game.CueRuined,
	} {
		if len(beepsOf(t, cue)) == 0 {
			t.Errorf("%s is silent", cue)
		}
	}
}

func TestTunesDifferInRhythmAlone(t *testing.T) {
	// Two beeps sound alike unless one is at least half as long again.
	alike := func(a, b beep) bool {
		x, y := a.To-a.From, b.To-b.From
		return 2*max(x, y) < 3*min(x, y)
	}
	rhythms := map[game.Cue][]beep{}
	for cue := range tunes {
		rhythm := beepsOf(t, cue)
		for other, known := range rhythms {
			if slices.EqualFunc(rhythm, known, alike) {
				t.Errorf("%s and %s sound alike on a buzzer with one pitch", cue, other)
			}
		}
		rhythms[cue] = rhythm
	}
}

func TestTheBellLastsTwoToThreeSeconds(t *testing.T) {
	bell := beepsOf(t, game.CueBell)
	if length := bell[len(bell)-1].To; length < 2*time.Second || length > 3*time.Second {
		t.Errorf("the bell lasts %v", length)
	}
}

func TestNothingCutsTheBell(t *testing.T) {
	bell := beepsOf(t, game.CueBell)
	for cue := range tunes {
		if cue == game.CueBell {
			continue
		}
		for _, gap := range []time.Duration{0, time.Second} {
			if got := sequence(t, gap, game.CueBell, cue); len(got) < len(bell) || !slices.Equal(got[:len(bell)], bell) {
				t.Errorf("with %s after %v, the bell is %v", cue, gap, got)
			}
		}
	}
}

func TestNothingDelaysOrDropsTheBell(t *testing.T) {
	const due = time.Millisecond
	bell := delayed(beepsOf(t, game.CueBell), due)
	for cue := range tunes {
		got := record(t, disk.Memory(), func(p player, _ *fakeBuzzer) {
			for range 100 {
				p.Signal(cue)
			}
			time.Sleep(due)
			p.Signal(game.CueBell)
		})
		if diff := cmp.Diff(append([]beep{{0, due}}, bell...), got); diff != "" {
			t.Errorf("the bell after a burst of %s (-want +got):\n%s", cue, diff)
		}
	}
}

func TestAQueuedTuneIsPlayedAfterTheBell(t *testing.T) {
	want := len(beepsOf(t, game.CueBell)) + len(beepsOf(t, game.CueWon))
	if got := sequence(t, time.Millisecond, game.CueBell, game.CueWon); len(got) != want {
		t.Errorf("the bell and then a win make %d beeps, want %d", len(got), want)
	}
}

func TestAClickInterruptsNothing(t *testing.T) {
	if diff := cmp.Diff(beepsOf(t, game.CueWon), sequence(t, time.Millisecond, game.CueWon, sound.Click)); diff != "" {
		t.Errorf("a win with a click in it (-want +got):\n%s", diff)
	}
}

func TestAFailingBuzzerIsStillGivenTheWholeBell(t *testing.T) {
	got := record(t, disk.Memory(), func(p player, b *fakeBuzzer) {
		b.fault = errors.New("no pin")
		p.Signal(game.CueBell)
	})
	if diff := cmp.Diff(beepsOf(t, game.CueBell), got); diff != "" {
		t.Errorf("the bell (-want +got):\n%s", diff)
	}
}

func TestASwitchSilencesOnlyItsOwnCuesEvenAfterARestart(t *testing.T) {
	for off, silenced := range map[settings.Switch][]game.Cue{
		settings.Clicks:   {sound.Click},
		settings.Warnings: {game.CueMinute, game.CueLastSand, game.CueLastSecond},
	} {
		t.Run(off.Name, func(t *testing.T) {
			card := disk.Memory()
			if got := record(t, card, func(p player, _ *fakeBuzzer) {
				p.settings.Set(off, false)
				p.Signal(silenced[0])
			}); len(got) > 0 {
				t.Errorf("%s sounds just after it was switched off", silenced[0])
			}
			for cue := range tunes {
				silent := len(record(t, card, func(p player, _ *fakeBuzzer) { p.Signal(cue) })) == 0
				if want := slices.Contains(silenced, cue); silent != want {
					t.Errorf("after a restart %s is silent: %t, want %t", cue, silent, want)
				}
			}
		})
	}
}
