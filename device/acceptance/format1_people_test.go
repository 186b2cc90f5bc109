package acceptance

import (
	"encoding/csv"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"souschef/device/testkit/disktest"
)

// A peopleSample is a data directory that a release wrote, with renames, a reused name, a merge and
// look-alikes. Beside it are that release's backup, and the CSV file that 6811c89 exports from it.
type peopleSample string

var peopleSamples = []peopleSample{"testdata/format1-people-bc42244", "testdata/format1-people-6811c89"}

func readSample(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func (s peopleSample) file(t *testing.T, name string) string {
	return readSample(t, path.Join(string(s), name))
}

func (s peopleSample) card(t *testing.T) *disktest.FS {
	card := disktest.New()
	err := fs.WalkDir(os.DirFS(string(s)), dataDir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			card.Put(t, name, s.file(t, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return card
}

// seatsIn returns the player and player_id of each game and seat in a CSV export.
func seatsIn(t *testing.T, export string) map[string]string {
	rows, err := csv.NewReader(strings.NewReader(export)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	seats, seat := map[string]string{}, slices.Index(rows[0], "seat")
	for _, row := range rows[1:] {
		seats[row[0]+" "+row[seat]] = row[seat+1] + " " + row[seat+2]
	}
	return seats
}

// wantPeople checks that the box has the sample's games, with the people that 6811c89 found in them.
func (s peopleSample) wantPeople(r *rig) {
	r.t.Helper()
	synctest.Wait()
	want, got := seatsIn(r.t, s.file(r.t, "history.csv")), seatsIn(r.t, r.must(http.MethodGet, "/history.csv", ""))
	maps.DeleteFunc(got, func(seat, _ string) bool { return want[seat] == "" })
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("the seats (-want +got):\n%s", diff)
	}
}

// wantUnseated checks how many of the stored games still have no seats.
func (r *rig) wantUnseated(want int) {
	r.t.Helper()
	synctest.Wait()
	got := 0
	for name, content := range r.card.Files() {
		if strings.HasSuffix(name, ".jsonl") && !strings.Contains(content, `"seats":`) {
			got++
		}
	}
	if got != want {
		r.t.Errorf("%d games have no seats, want %d", got, want)
	}
}

func eachPeopleSample(t *testing.T, test func(*testing.T, peopleSample)) {
	t.Parallel()
	for _, s := range peopleSamples {
		t.Run(path.Base(string(s)), func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(t, s) }) })
	}
}

func TestOldGamesKeepTheirPeopleWithoutTheOldRoster(t *testing.T) {
	eachPeopleSample(t, func(t *testing.T, s peopleSample) {
		r := newRigOn(t, s.card(t))
		s.wantPeople(r)
		r.wantUnseated(1) // That is the game in play.
		r.winFirst("Ann", "Zoe")
		r.pullPlug()
		r.wantUnseated(0)
		if r.card.Text(t, "data/roster.json") != s.file(t, "data/roster.json") {
			t.Error("the old roster was changed")
		}
		r.pullPlug(func() { r.card.Put(t, "data/roster.json", `{"format":1,"data":{}}`) })
		s.wantPeople(r)
	})
}

func TestTheMigrationSurvivesAPowerCutAtEveryStep(t *testing.T) {
	eachPeopleSample(t, func(t *testing.T, s peopleSample) {
		card, cuts := s.card(t), map[string]*disktest.FS{}
		card.BeforeEachStep(t, func(_ disktest.Loss, left *disktest.FS) { cuts[fmt.Sprint(left.Files())] = left })
		newRigOn(t, card).wantUnseated(1)
		for _, left := range slices.Collect(maps.Values(cuts)) {
			r := newRigOn(t, left)
			s.wantPeople(r)
			r.wantUnseated(1)
		}
	})
}

func TestTheBoxPlaysWhileTheMigrationCannotWrite(t *testing.T) {
	eachPeopleSample(t, func(t *testing.T, s peopleSample) {
		card := s.card(t)
		card.SetFull(true)
		r := newRigOn(t, card)
		id := r.winFirst("Ann", "Zoe")
		s.wantPeople(r)
		r.wantUnseated(8)
		card.SetFull(false)
		sleep(2 * time.Second)
		r.pullPlug()
		s.wantPeople(r)
		r.wantPlayers(id, "Ann", "Zoe")
		r.wantUnseated(0)
	})
}

func TestAnOldBackupJoinsItsOwnBoxAndANewOneUnasked(t *testing.T) {
	eachPeopleSample(t, func(t *testing.T, s peopleSample) {
		for _, r := range []*rig{newRigOn(t, s.card(t)), newRig(t)} {
			for range 2 {
				r.wantQuestions(s.file(t, "backup.tar.gz"), false)
				s.wantPeople(r)
			}
			if names := r.Roster.Names(); slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, "(") }) {
				t.Errorf("the roster has %q", names)
			}
		}
	})
}

func TestTwoOldBoxesDadsAreTwoPeople(t *testing.T) {
	eachPeopleSample(t, func(t *testing.T, s peopleSample) {
		file := readSample(t, "testdata/format1-people-friend.tar.gz") // Its Tom was once Dad, as was the sample's Papa.
		r, friend := newRigOn(t, s.card(t)), newRig(t)
		friend.wantQuestions(file, false)
		r.wantQuestions(file, false, "Ann/Ann", "Tom/Papa")
		r.wantQuestions(file, false)
		friend.wantQuestions(r.download(), false)
		r.wantQuestions(friend.download(), false)
		s.wantPeople(r)
		for _, box := range []*rig{r, friend} {
			for _, name := range []string{"Tom", "Papa"} {
				if career, err := box.History.Career(t.Context(), box.Roster.Lookup(name).ID, 0); err != nil || career.Games != 2 {
					t.Errorf("%s has %d games, %v; want 2", name, career.Games, err)
				}
			}
		}
	})
}

func TestLookAlikesThatWereTwoPlayersCanBeUnmerged(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRigOn(t, peopleSamples[0].card(t))
		weiss := r.Roster.Lookup("Weiss").ID
		r.wantOnPage("/player?id="+weiss, "Undo the merge with Weiß")
		if err := r.App.People.Unmerge(t.Context(), r.App.People.MergedInto(weiss)[0].ID); err != nil {
			t.Fatal(err)
		}
		r.wantPlayers("3", "Papa", "Weiß")
		r.wantPlayers("4", "Weiss", "Ann")
	})
}
