package backup

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"souschef/device/internal/disk"
	"souschef/device/internal/journal"
	"souschef/device/internal/settings"
	"souschef/game"
)

type rig struct {
	*Keeper
	t     *testing.T
	games *journal.Store
}

func newRig(t *testing.T) rig {
	const dir = "data"
	fsys, log := disk.Memory(), slog.New(slog.DiscardHandler)
	games := journal.Open(fsys, dir, log)
	r := rig{&Keeper{FS: fsys, Dir: dir, Journal: journal.NewAdopter(games), Documents: OpenDocuments(fsys, dir, log)}, t, games}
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

func (r rig) wantRestore(file []byte, want Report) {
	r.t.Helper()
	got, err := r.Upload(r.t.Context(), bytes.NewReader(file))
	if err != nil || !reflect.DeepEqual(got, want) {
		r.t.Fatalf("restored %+v, %v; want %+v", got, err, want)
	}
}

// wantGames takes each game as its UID and a dot for each move.
func (r rig) wantGames(want ...string) {
	r.t.Helper()
	r.flush(r.t.Context())
	var got []string
	must(r.t, eachGame(r.FS, r.Dir, func(path string) error {
		c, err := examine(r.FS, path)
		got = append(got, c.Identity+strings.Repeat(".", c.Moves))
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
	from.play("playing", 5)
	from.play("b", 1)
	from.Documents.Settings.Set(settings.Clicks, false)
	from.Documents.Settings.Set(settings.Chirp, false)
	from.Documents.Roster.Meet([]string{"Ann", "Bo"})
	to.play("longer", 1)
	to.play("shorter", 2)
	to.play("playing", 1)
	to.Documents.Settings.Set(settings.Clicks, true)
	to.Documents.Roster.Meet([]string{"Bo"})

	to.wantRestore(from.backup(), Report{Games: 2, Extended: 1, Settings: 1, Players: 1})
	to.move()
	to.wantGames("longer...", "shorter..", "a.", "b.", "playing..")
	if s := to.Documents.Settings; !s.On(settings.Clicks) || s.On(settings.Chirp) {
		t.Error("want the box's own clicks and the backup's chirp")
	}

	before := to.files()
	to.wantRestore(from.backup(), Report{})
	if !maps.Equal(to.files(), before) {
		t.Error("restoring twice changed the files")
	}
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
	to.wantRestore(file, Report{Games: 1})
	<-done
	to.wantGames("a", "playing"+strings.Repeat(".", 50))
}

func TestSecretsStayOutAndFaultsAreNamed(t *testing.T) {
	from, to := newRig(t), newRig(t)
	from.put("phones.json", `{"format":1,"data":{}}`)
	from.put("presets.json", "{")
	from.put("games/000001.jsonl", "rubbish\n")
	from.play("a", 1)
	var file bytes.Buffer
	written, err := from.Write(t.Context(), &file)
	must(t, err)
	var names []string
	must(t, walk(bytes.NewReader(file.Bytes()), func(name string, _ []byte) error {
		names = append(names, name)
		return nil
	}))
	if !slices.Equal(names, []string{"games/000001.jsonl", "games/000002.jsonl"}) || !slices.Equal(written.LeftOut, []string{"presets.json"}) {
		t.Errorf("the backup holds %q, and left out %q", names, written.LeftOut)
	}
	to.wantRestore(file.Bytes(), Report{Games: 2, Faulty: []string{"games/000001.jsonl"}})
	to.wantRestore(file.Bytes(), Report{})
}

func TestFormat1IsStillRestored(t *testing.T) {
	r := newRig(t)
	r.wantRestore(sample(t), Report{Games: 2, Players: 1, Tiles: 5, Settings: 1, Presets: 2})
	r.wantRestore(sample(t), Report{})
}

func TestABadBackupChangesNothing(t *testing.T) {
	good := sample(t)
	flipped := slices.Clone(good)
	flipped[len(flipped)-6] ^= 1
	with := func(name, content string) []byte {
		return pack(t, manifestName, `{"format":1}`, "games/000001.jsonl", "x", name, content)
	}
	for name, c := range map[string]struct {
		file  []byte
		cause string
	}{
		"empty":            {nil, "not-a-backup"},
		"no manifest":      {pack(t, "settings.json", "{}"), "not-a-backup"},
		"half":             {good[:len(good)/2], "backup-damaged"},
		"a byte short":     {good[:len(good)-1], "backup-damaged"},
		"wrong checksum":   {flipped, "backup-damaged"},
		"damaged document": {with("recipes.json", "{"), "backup-damaged"},
		"newer":            {pack(t, manifestName, `{"format":2}`), "backup-newer"},
		"newer document":   {with("roster.json", `{"format":2}`), "backup-newer"},
		"parent":           {with("games/../../x", ""), "backup-outside"},
		"absolute":         {with("/x", ""), "backup-outside"},
		"backslash":        {with(`..\x`, ""), "backup-outside"},
		"large unpacked":   {with("x", strings.Repeat("\n", maxFile+1)), "backup-too-large"},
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
	must(f, walk(bytes.NewReader(sample(f)), func(name string, content []byte) error {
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
			r.wantRestore(file, Report{})
		} else if !maps.Equal(r.files(), before) {
			t.Errorf("refused with %v, and yet the files changed", err)
		}
	})
}
