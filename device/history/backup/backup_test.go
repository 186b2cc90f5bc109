package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"souschef/device/games/alacarte/recipes"
	"souschef/device/store/documents"

	"souschef/device/store/disk"
	"souschef/device/store/journal"
	"souschef/device/store/settings"
	"souschef/device/text"
	"souschef/game"
)

var english = text.NewCatalog(map[string]fs.FS{"rush": os.DirFS("../../games/rush/messages")}).English()

// openRecipes stands for the games' documents. The stored samples have this one.
func openRecipes(store *documents.Store, _ *settings.Settings) []documents.GameDoc {
	return []documents.GameDoc{recipes.Load(store)}
}

type rig struct {
	*Service
	t     *testing.T
	games *journal.Store
}

func newRig(t *testing.T) rig {
	const dir = "data"
	fsys, log := disk.Memory(), slog.New(slog.DiscardHandler)
	games := journal.Open(fsys, dir, log)
	r := rig{&Service{FS: fsys, Dir: dir, Journal: games, Documents: OpenDocuments(fsys, dir, log, openRecipes), Open: openRecipes}, t, games}
	t.Cleanup(func() { must(t, errors.Join(games.Close(), r.Documents.Close())) })
	r.flush(t.Context())
	return r
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func (r rig) play(uid string, moves int) {
	r.games.Begin(journal.Header{UID: uid, Game: "rush", Setup: json.RawMessage(`{}`)})
	for range moves {
		r.move()
	}
}

func (r rig) move() { r.games.Append(journal.Record{Move: json.RawMessage(`{"move":"start"}`)}) }

func (r rig) backup() []byte {
	var file bytes.Buffer
	_, err := r.Write(r.t.Context(), &file)
	must(r.t, err)
	return file.Bytes()
}

type counts map[Category]int

func (r rig) upload(file []byte) Report {
	r.t.Helper()
	report, err := r.Upload(r.t.Context(), bytes.NewReader(file))
	must(r.t, err)
	return report
}

func (r rig) wantRestore(file []byte, want counts) {
	r.t.Helper()
	got := counts{}
	for topic, items := range r.upload(file) {
		got[topic.category] = items.Count
	}
	if !maps.Equal(got, want) {
		r.t.Fatalf("restored %v, want %v", got, want)
	}
}

// wantNoChange restores a backup that must add nothing.
func (r rig) wantNoChange(file []byte) {
	r.t.Helper()
	before, report := r.files(), r.upload(file)
	if len(report.topics(changes...)) > 0 || !maps.Equal(r.files(), before) {
		r.t.Errorf("the restore changed the files, or says so: %s", report.Text(english))
	}
}

func readFile(fsys disk.FS, path string) ([]byte, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(file)
	return content, errors.Join(err, file.Close())
}

// wantGames takes each game as its UID and a dot for each move.
func (r rig) wantGames(want ...string) {
	r.t.Helper()
	r.flush(r.t.Context())
	var got []string
	must(r.t, eachGame(r.FS, r.Dir, func(path string) error {
		content, err := readFile(r.FS, path)
		uid, _, branched := strings.Cut(journal.ReadCopy(bytes.NewReader(content)).UID, "~")
		if branched {
			uid += "~"
		}
		got = append(got, uid+strings.Repeat(".", bytes.Count(content, []byte(`"move":{`))))
		return err
	}))
	if !slices.Equal(got, want) {
		r.t.Errorf("the games are %q, want %q", got, want)
	}
}

func (r rig) files() map[string]string {
	r.flush(r.t.Context())
	files := map[string]string{}
	for _, dir := range []string{r.Dir, locate(r.Dir, gamesDir)} {
		names, err := r.FS.List(dir)
		must(r.t, err)
		for _, name := range names {
			content, _ := readFile(r.FS, filepath.Join(dir, name)) // A directory has none.
			files[name] = string(content)
		}
	}
	return files
}

func (r rig) put(name, content string) {
	must(r.t, disk.Replace(r.FS, locate(r.Dir, name), strings.NewReader(content)))
}

// pack takes names and contents by turns.
func pack(tb testing.TB, files ...string) []byte {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	archive := tar.NewWriter(packed)
	for file := range slices.Chunk(files, 2) {
		must(tb, archive.WriteHeader(&tar.Header{Name: file[0], Size: int64(len(file[1]))}))
		_, err := archive.Write([]byte(file[1]))
		must(tb, err)
	}
	must(tb, errors.Join(archive.Close(), packed.Close()))
	return out.Bytes()
}

func unpack(tb testing.TB, file []byte) []byte {
	packed, err := gzip.NewReader(bytes.NewReader(file))
	must(tb, err)
	plain, err := io.ReadAll(packed)
	must(tb, err)
	return plain
}

func sample(tb testing.TB) []byte {
	file, err := os.ReadFile("testdata/format1.tar.gz")
	must(tb, err)
	return file
}

func TestRestoreAddsAndTheGameInPlayStaysLast(t *testing.T) {
	from, to := newRig(t), newRig(t)
	from.play("longer", 3)
	from.play("a", 1)
	from.play("shorter", 1)
	from.play("b", 1)
	from.Documents.Settings.Set(settings.Clicks, false)
	from.Documents.Settings.Set(settings.Warnings, false)
	from.Documents.Roster.Remember(from.Documents.Roster.Seat([]string{"Ann", "Bo"}))
	to.play("longer", 1)
	to.play("shorter", 2)
	to.play("playing", 1)
	to.Documents.Settings.Set(settings.Clicks, true)
	to.Documents.Roster.Remember(to.Documents.Roster.Seat([]string{"Bo"}))

	to.wantRestore(from.backup(), counts{addedGames: 2, extendedGames: 1, knownGames: 1, addedSettings: 1, keptSettings: 1, addedPlayers: 1})
	to.move()
	to.wantGames("longer...", "shorter..", "a.", "b.", "playing..")
	if s := to.Documents.Settings; !s.On(settings.Clicks) || s.On(settings.Warnings) {
		t.Error("want the box's own clicks and the backup's chirp")
	}
	to.wantNoChange(from.backup())
}

func TestMovesDuringARestoreAreKept(t *testing.T) {
	from, to := newRig(t), newRig(t)
	from.play("a", 0)
	to.play("playing", 0)
	file, done := from.backup(), make(chan struct{})
	go func() {
		defer close(done)
		for range 50 {
			to.move()
			to.games.Flushed().Wait(t.Context())
		}
	}()
	to.wantRestore(file, counts{addedGames: 1})
	<-done
	to.wantGames("a", "playing"+strings.Repeat(".", 50))
}

func TestSecretsStayOutAndFaultsAreNamed(t *testing.T) {
	from, to := newRig(t), newRig(t)
	from.put("phones.json", `{"format":1,"data":{}}`)
	from.put("games/000001.jsonl", "rubbish\n")
	from.play("a", 1)
	var file bytes.Buffer
	from.flush(t.Context())
	from.put("presets.json", "{")
	written, err := Write(t.Context(), &file, from.FS, from.Dir, openRecipes)
	must(t, err)
	var names []string
	must(t, walk(t.Context(), bytes.NewReader(file.Bytes()), func(name string, _ io.Reader) error {
		names = append(names, name)
		return nil
	}))
	if !slices.Equal(names, []string{"games/000001.jsonl", "games/000002.jsonl"}) || !slices.Equal(written.LeftOut, []string{"presets.json"}) {
		t.Errorf("the backup holds %q, and left out %q", names, written.LeftOut)
	}
	to.wantRestore(file.Bytes(), counts{addedGames: 2, damagedGames: 1})
	to.wantNoChange(file.Bytes())
}

func TestFormat1IsStillRestored(t *testing.T) {
	r := newRig(t)
	r.wantRestore(sample(t), counts{addedGames: 2, addedPlayers: 3, addedEntries: 5, addedSettings: 1, addedPresets: 2})
	r.wantNoChange(sample(t))
}

func TestABackupThatABrowserUnpackedIsRestored(t *testing.T) {
	r := newRig(t)
	r.upload(unpack(t, sample(t)))
	r.wantRestore(sample(t), counts{knownGames: 2})
}

func TestADamagedCopyIsMendedAndNeverReplacesASoundOne(t *testing.T) {
	sound, damaged, short := newRig(t), newRig(t), newRig(t)
	sound.play("a", 3)
	short.play("a", 1)
	short.play("playing", 0)
	damaged.put("games/000001.jsonl", strings.Replace(sound.files()["000001.jsonl"], `{"n":4`, `{"n":5`, 1))

	short.wantRestore(damaged.backup(), counts{divergedGames: 1, damagedGames: 1})
	short.wantNoChange(damaged.backup())
	short.wantGames("a.", "a~...", "playing")
	sound.wantNoChange(damaged.backup())
	damaged.wantRestore(sound.backup(), counts{extendedGames: 1})
	if files := damaged.files(); files["000001.jsonl"] != sound.files()["000001.jsonl"] || len(files) != 4 { // Two are directories.
		t.Errorf("want the sound game, and a copy of the damaged one: %q", files)
	}
}

func TestTheReportNamesAllThatWasAddedOrPassedOver(t *testing.T) {
	from, to := newRig(t), newRig(t)
	theirs, ours := from.Documents.Roster, to.Documents.Roster
	shared, dad := theirs.Seat([]string{"Red", "Rot", "Blue"}), theirs.Seat([]string{"Dad"})
	theirs.Remember(slices.Concat(shared, dad, theirs.Seat([]string{"Green\x1b"})))
	theirs.Merge(shared[1].ID, shared[0].ID)
	must(t, theirs.Rename(shared[2].ID, "Navy"))
	from.Documents.Settings.Set(settings.Clicks, false)
	from.games.Begin(journal.Header{
		Game: "rush", Date: time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC), Setup: json.RawMessage(`{"players":["Red","Dad"]}`),
		Seats: journal.Seats{shared[0], dad[0]},
	})
	ours.Remember(slices.Concat(shared, ours.Seat([]string{"Dad"})))
	to.Documents.Settings.Set(settings.Clicks, true)

	want := `These players were kept apart, since only their names match. If they are one person, merge them on the page under More, Players.
  Dad (2) ≠ Dad
These players are one person in the backup, and stay apart here. To make them one, go to More, Players.
  Red = Rot
Passed over 1 setting that is set otherwise here.
  Key clicks
Added 1 game.
  Kitchen Rush: 2026-03-14 19:30 Red, Dad (2)
Added 2 players.
  Dad (2)
  ` + text.Plain("Green\x1b") + `
1 player has a newer name from the backup.
  Blue → Navy`
	archive, err := Open(t.Context(), bytes.NewReader(from.backup()), openRecipes)
	must(t, err)
	report, err := to.Restore(t.Context(), archive)
	must(t, err)
	if got := report.Text(english); got != want {
		t.Errorf("the report is\n%s\nwant\n%s", got, want)
	}
}

func TestABackupsLanguageIsTakenOnlyByABoxThatNeverChoseOne(t *testing.T) {
	const (
		added   = "Added 1 setting.\n  Language of the LCD: "
		skipped = "Passed over 1 setting that is set otherwise here.\n  Language of the LCD: "
		german  = `{"format":1,"data":{"katakana":false,"text-de":true}}`
	)
	for _, tt := range []struct{ ours, theirs, want, report string }{
		{"", german, "de", added + "Deutsch"},
		{"", `{"format":1,"data":{"katakana":true,"text-de":false}}`, "ja", added + "日本語"},
		{"", `{"format":2,"data":{"language":"de"}}`, "de", added + "Deutsch"},
		{"en", german, "en", skipped + "Deutsch"},
		{"ja", `{"format":1,"data":{"katakana":false}}`, "ja", skipped + "English"},
		{"de", german, "de", english.Say("backup.nothing-new")},
		{"de", `{"format":1,"data":{}}`, "de", english.Say("backup.nothing-new")},
	} {
		r, file := newRig(t), pack(t, manifestName, `{"format":1}`, "settings.json", tt.theirs)
		if tt.ours != "" {
			r.Documents.Settings.SetLanguage(tt.ours)
		}
		report := r.upload(file).Text(english)
		if got := r.Documents.Settings.Language(); got != tt.want || !strings.HasSuffix(report, tt.report) {
			t.Errorf("%s on a box with %q: the language is %q, and the report is\n%s", tt.theirs, tt.ours, got, report)
		}
		r.wantNoChange(file)
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	good := sample(t)
	plain := unpack(t, good)
	var copies []string
	for n := range maxCopies + 1 {
		copies = append(copies, fmt.Sprintf("games/%d.jsonl", n), "x")
	}
	flipped := slices.Clone(good)
	flipped[len(flipped)-6] ^= 1
	with := func(name, content string) []byte {
		return pack(t, manifestName, `{"format":1}`, "games/000001.jsonl", "x", name, content)
	}
	for name, c := range map[string]struct {
		file  []byte
		cause string
	}{
		"empty":                       {nil, "not-a-backup"},
		"no manifest":                 {pack(t, "settings.json", "{}"), "not-a-backup"},
		"half":                        {good[:len(good)/2], "backup-damaged"},
		"unpacked, cut between files": {plain[:len(plain)-endMark], "backup-damaged"},
		"unpacked, half":              {plain[:len(plain)/2], "backup-damaged"},
		"a text":                      {bytes.Repeat([]byte("text "), 1000), "not-a-backup"},
		"too many copies":             {pack(t, slices.Concat([]string{manifestName, `{"format":1}`}, copies)...), "backup-too-many-copies"},
		"a byte short":                {good[:len(good)-1], "backup-damaged"},
		"wrong checksum":              {flipped, "backup-damaged"},
		"damaged document":            {with("recipes.json", "{"), "backup-damaged"},
		"newer":                       {pack(t, manifestName, `{"format":2}`), "backup-newer"},
		"newer document":              {with("roster.json", `{"format":2}`), "backup-newer"},
		"parent":                      {with("games/../../x", ""), "backup-outside"},
		"absolute":                    {with("/x", ""), "backup-outside"},
		"backslash":                   {with(`..\x`, ""), "backup-outside"},
		"large unpacked":              {with("x", strings.Repeat("\n", maxFile+1)), "backup-too-large"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.play("a", 1)
			before := r.files()
			_, err := r.Upload(t.Context(), bytes.NewReader(c.file))
			if refusal, ok := errors.AsType[*game.RefusalError](err); !ok || refusal.Cause.Code != c.cause {
				t.Errorf("got %v, want %s", err, c.cause)
			}
			if !maps.Equal(r.files(), before) {
				t.Error("the files changed")
			}
		})
	}
}

// FuzzRestore packs its input, since a checksum would stop most changes to a whole file.
func FuzzRestore(f *testing.F) {
	must(f, walk(f.Context(), bytes.NewReader(sample(f)), func(name string, file io.Reader) error {
		content, err := io.ReadAll(file)
		must(f, err)
		f.Add(name, string(content))
		return nil
	}))
	f.Fuzz(func(t *testing.T, name, content string) {
		if strings.Contains(name, "\x00") || strings.HasSuffix(name, "/") {
			t.Skip("tar cannot hold such a file")
		}
		r, file := newRig(t), pack(t, manifestName, `{"format":1}`, name, content)
		before := r.files()
		if _, err := r.Upload(t.Context(), bytes.NewReader(file)); err == nil {
			r.wantNoChange(file)
		} else if !maps.Equal(r.files(), before) {
			t.Errorf("refused with %v, and yet the files changed", err)
		}
	})
}
